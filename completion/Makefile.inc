bashcompletiondir = $(datadir)/bash-completion/completions
dist_bashcompletion_DATA = completion/playfield.bash
