EXTRA_DIST += \
	debian/changelog \
	debian/control \
	debian/copyright \
	debian/playfield-dev.install \
	debian/playfield-dev.lintian-overrides \
	debian/playfield-plugins.install \
	debian/playfield-plugins.lintian-overrides \
	debian/playfield.install \
	debian/playfield.prerm \
	debian/rules \
	debian/source/format

END_TO_END_TESTS += tests/e2e/debian_files.py

.PHONY: deb install-trial
deb: dist
	$(srcdir)/scripts/build-packages $(distdir).tar.gz

# TRIALS='tarball clone' leaves out the packages, which need root and a network.
TRIALS = tarball clone packages
install-trial: dist $(if $(filter packages,$(TRIALS)),deb)
	CONFIGURE_FLAGS='$(if $(WERROR),--enable-werror)' \
		$(srcdir)/scripts/try-installing $(distdir).tar.gz $(TRIALS)

CLEANFILES += deb.log install-trial.log install-trial.png playfield*_$(PACKAGE_VERSION)*
