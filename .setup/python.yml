# Runs the lab's exports in the programs that they are written for.
# These are the latest that conda-forge can install together, with onnxruntime built for the processor.
channels: [conda-forge]
dependencies:
  - python=3.13
  - numpy=2.5.4
  - scipy=1.18.1
  - onnxruntime=1.24.2=*_cpu
