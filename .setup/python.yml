# Runs the lab's exports in the programs that they are written for.
channels: [conda-forge]
dependencies:
  - python=3.12
  - numpy=2.5.4
  - scipy=1.18.1
  - onnxruntime=1.24.2=*_cpu
