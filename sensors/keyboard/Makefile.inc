PLUGINS += sensors/keyboard/keyboard.la
sensors_keyboard_keyboard_la_SOURCES = \
	sensors/keyboard/bindings.c \
	sensors/keyboard/bindings.h \
	sensors/keyboard/plugin.c
sensors_keyboard_keyboard_la_LDFLAGS = $(MODULE_FLAGS)
sensors_keyboard_keyboard_la_LIBADD = $(KIT)

check_LTLIBRARIES += tests/plugins/key_script.la
tests_plugins_key_script_la_LDFLAGS = $(TEST_MODULE_FLAGS)

END_TO_END_TESTS += tests/e2e/keyboard.py
