END_TO_END_TESTS += \
	tests/e2e/sdk_plugins.py \
	tests/e2e/sdk_reference.py \
	tests/e2e/sdk_space.py \
	tests/e2e/sdk_templates.py
EXTRA_DIST += \
	tests/e2e/sdk_case.py \
	tests/sdk/census.cpp \
	tests/sdk/depth.c \
	tests/sdk/depth_driver.c \
	tests/sdk/depth_driver.h \
	tests/sdk/gallery.c \
	tests/sdk/growth.c \
	tests/sdk/negative.frag \
	tests/sdk/stripes.frag

# `make install` touches the build folder, so it runs before any test does. Each test works on a
# copy of the result. The layout is fixed here, since a moved program knows only the usual one.
# The blank in the staging folder's name keeps every install rule quoted.
check_DATA += test-install/stamp
test-install/stamp: Makefile $(COMMANDS) $(PLUGINS) $(lib_LIBRARIES) $(HEADERS) \
		$(nobase_dist_pkgdata_DATA) $(dist_pkgdata_DATA) $(PKGCONFIG_TEMPLATES) $(TEMPLATES)
	$(AM_V_GEN)rm -rf test-install && $(MKDIR_P) test-install
	@staging=$$(mktemp -d) && trap 'rm -rf "$$staging"' EXIT && \
		$(MAKE) $(AM_MAKEFLAGS) install DESTDIR="$$staging/a b" bindir=/opt/bin libdir=/opt/lib \
			includedir=/opt/include datadir=/opt/share >test-install/log 2>&1 && \
		mv "$$staging/a b/opt" test-install/ || { cat test-install/log; exit 1; }
	@touch $@
