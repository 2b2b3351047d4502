# `make soak` runs these tests with their full counts. `make check` runs their short forms.
END_TO_END_TESTS += tests/e2e/soak_real.py tests/e2e/soak_simulated.py
EXTRA_DIST += tests/e2e/soak_case.py
SOAK_TESTS = \
	tests/e2e/metrics.py \
	tests/e2e/old_age.py \
	tests/e2e/runtime_disk.py \
	tests/e2e/tuio.py \
	tests/e2e/vulkan_losses.py \
	tests/e2e/vulkan_monitors.py \
	tests/e2e/vulkan_switches.py \
	tests/e2e/soak_simulated.py \
	tests/e2e/soak_real.py

# One after another, since the last one measures time.
.PHONY: soak
soak: all test-plugins/stamp
	@$(AM_TESTS_ENVIRONMENT) for test in $(SOAK_TESTS); do \
		PLAYFIELD_SOAK=1 $(PYTHON) -B '$(abs_srcdir)'/$$test | tee soak.log; \
		if grep -q '^not ok' soak.log || ! grep -q '^ok' soak.log; then exit 1; fi; done
CLEANFILES += soak.log
