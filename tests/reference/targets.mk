# make test-reference REFERENCE=FOLDER checks the lab against real files and independently computed values that may not
# be committed here.
.PHONY: test-reference
test-reference: build
	@.setup/install browser
	REFERENCE=$(abspath $(REFERENCE)) node --test --test-concurrency=1 --test-timeout=900000 'tests/reference/$(JOURNEY).test.js'
