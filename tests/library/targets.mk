.PHONY: test-library
test: test-library
test-library: setup
	CC=gcc CXX=g++ cmake -S tests/library -B build/library -G Ninja --log-level=WARNING
	cmake --build build/library -j $(JOBS)
	build/library/learn_xor
