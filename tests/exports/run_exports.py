"""Runs the files that exports.test.js left in a folder, and prints what each predicts as JSON."""

import csv
import json
import runpy
import sys
from pathlib import Path

import numpy as np
import onnxruntime
import scipy.io
import scipy.special

ACTIVATIONS = {
    "sigmoid": scipy.special.expit,
    "tanh": np.tanh,
    "relu": lambda z: z * (z > 0),
    "leaky-relu": lambda z: np.where(z > 0, z, z / 100),
    "linear": lambda z: z,
    "softmax": lambda z: scipy.special.softmax(z, axis=1),
}


def through_thetas(mat, a, is_course):
    """As the course's predict.m: pixels column by column, and label 10 for the digit 0."""
    if is_course:
        a = np.array([image.reshape(20, 20).flatten(order="F") for image in a])
    for number, name in enumerate(mat["activations"][0].split(), 1):
        a = ACTIVATIONS[name](np.column_stack([np.ones(len(a)), a]) @ mat[f"Theta{number}"].T)
    return np.roll(a, 1, axis=1) if is_course else a


folder = Path(sys.argv[1])
case = json.loads((folder / "case.json").read_text())
x = np.array(case["x"], dtype=float)
script = runpy.run_path(folder / "numpy")
session = onnxruntime.InferenceSession(folder / "onnx", providers=["CPUExecutionProvider"])
mat = scipy.io.loadmat(folder / "mat")
with open(folder / "csv", encoding="utf-8-sig", newline="") as file:
    table = list(csv.reader(file))

result = {
    "title": script["TITLE"],
    "numpy": script["predict"](x).tolist(),
    "onnx": session.run(["output"], {"input": x.astype(np.float32)})[0].tolist(),
    "metadata": {key: json.loads(text) for key, text in session.get_modelmeta().custom_metadata_map.items()},
    "variables": {key: value.shape for key, value in mat.items() if not key.startswith("__")},
    "mu": mat["mu"][0].tolist() if "mu" in mat else None,
    "csv": table[:6],
    "csvRows": len(table) - 1,
}
if case["isDense"]:
    result["mat"] = through_thetas(mat, x, case.get("isCourse")).tolist()
if "original" in case:
    result["original"] = script["predict_original"](case["original"]).tolist()
print(json.dumps(result))
