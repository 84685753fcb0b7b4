# tests/browser/exports.test.js runs the lab's exports in real NumPy, SciPy and onnxruntime.
.PHONY: python
python:
	@.setup/install python

ifneq ($(filter * exports,$(JOURNEY)),)
test-browser: python
endif
