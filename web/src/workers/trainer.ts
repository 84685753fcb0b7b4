import create from "wasm:trainer";
import { runTrainer } from "../trainer_loop.ts";

runTrainer(create);
