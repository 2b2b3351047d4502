dist_man1_MANS = man/playfield.1 man/playfield-map.1
if HAVE_PRINTER
dist_man1_MANS += man/playfield-marker.1
endif

END_TO_END_TESTS += tests/e2e/command_help.py
