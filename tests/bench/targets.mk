# make bench times the lab and its peers side by side, and prints the tables of docs/performance.md.
# WORKLOADS="gate cnn latency" narrows it, and WORKLOADS=hour measures an hour's training. Run it on an idle machine.
.PHONY: bench
bench: build build/ceiling.wasm tests/bench/node_modules/.pin
	@.setup/install browser
	@node tests/bench/run.js $(WORKLOADS)

build/ceiling.wasm: tests/bench/ceiling.cpp | setup
	em++ $< -o $@ -std=c++23 -Isrc -O2 -msimd128 --no-entry -Wno-version-check

tests/bench/node_modules/.pin: tests/bench/package-lock.json | setup
	cd tests/bench && npm ci --ignore-scripts --loglevel=error
	@touch $@

# make bench-import times two large files, and prints the table of docs/importing.md.
.PHONY: bench-import
bench-import: build
	@.setup/install browser
	@node tests/bench/import.js
