noinst_LTLIBRARIES += plugins/expect/libjudge.la
plugins_expect_libjudge_la_SOURCES = \
	plugins/expect/expectation.c \
	plugins/expect/expectation.h \
	plugins/expect/judge.c \
	plugins/expect/judge.h \
	plugins/expect/pattern.c \
	plugins/expect/pattern.h
plugins_expect_libjudge_la_CPPFLAGS = $(AM_CPPFLAGS) $(JANSSON_CFLAGS)
plugins_expect_libjudge_la_LIBADD = $(JANSSON_LIBS)

PLUGINS += plugins/expect/expect.la
plugins_expect_expect_la_SOURCES = \
	plugins/expect/plugin.c \
	plugins/expect/verdict.c \
	plugins/expect/verdict.h
plugins_expect_expect_la_LDFLAGS = $(MODULE_FLAGS)
plugins_expect_expect_la_LIBADD = plugins/expect/libjudge.la $(KIT)

END_TO_END_TESTS += tests/e2e/expectations.py
