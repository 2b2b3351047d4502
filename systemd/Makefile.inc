# Under the prefix, where systemd looks for those of /usr and /usr/local.
systemdunitdir = $(prefix)/lib/systemd/system
sysusersdir = $(prefix)/lib/sysusers.d

systemdunit_DATA = \
	systemd/playfield@.service \
	systemd/playfield-calibrate@.service \
	systemd/playfield-display.service \
	systemd/playfield-sound.service
dist_sysusers_DATA = systemd/playfield.conf
dist_pkglibexec_SCRIPTS = systemd/start-display
CLEANFILES += $(systemdunit_DATA)
EXTRA_DIST += \
	systemd/common.in \
	systemd/playfield.service.in \
	systemd/playfield-calibrate.service.in \
	systemd/playfield-display.service.in \
	systemd/playfield-sound.service.in

# The game and its calibration get their user, folders and display from the one file common.in.
for_unit = $(subst %,%%,$(subst &,\&,$(subst |,\|,$(1))))
write_unit = $(MKDIR_P) $(@D) && sed -e "s|@bindir[@]|$(call for_unit,$(bindir))|" \
	-e "s|@pkglibexecdir[@]|$(call for_unit,$(pkglibexecdir))|" \
	-e '/^@common[@]$$/{r $(srcdir)/systemd/common.in' -e 'd;}' $< >$@.tmp && mv $@.tmp $@
systemd/%@.service: systemd/%.service.in systemd/common.in Makefile
	$(AM_V_GEN)$(write_unit)
systemd/%.service: systemd/%.service.in Makefile
	$(AM_V_GEN)$(write_unit)

END_TO_END_TESTS += tests/e2e/service.py
