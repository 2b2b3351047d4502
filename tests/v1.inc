# What version 1 promised. The files in tests/v1 are frozen: see docs/compatibility.md.
END_TO_END_TESTS += \
	tests/e2e/v1_abi.py \
	tests/e2e/v1_game.py \
	tests/e2e/v1_names.py \
	tests/e2e/v1_plugins.py \
	tests/e2e/v1_stored.py
EXTRA_DIST += \
	tests/e2e/declarations.py \
	tests/e2e/promises.py \
	tests/e2e/v1_case.py \
	tests/v1
