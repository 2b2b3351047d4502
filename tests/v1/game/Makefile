# Builds herd.so from every .c and .cpp file in this folder.
NAME = herd

# The SDK is looked for in PKG_CONFIG_PATH, then in the installation that wrote this file, then in
# the system's folders.
SDK = /usr/local/lib/pkgconfig
PKG_CONFIG ?= pkg-config
ask_sdk = $(shell PKG_CONFIG_PATH="$$PKG_CONFIG_PATH":$(SDK) $(PKG_CONFIG) $(1))

PLAYFIELD := $(call ask_sdk,--variable=playfield playfield)
SDK_CFLAGS := $(call ask_sdk,--cflags playfield-kit)
SDK_LIBS := $(call ask_sdk,--libs playfield-kit)
ifeq ($(PLAYFIELD)$(filter clean,$(MAKECMDGOALS)),)
$(error Playfield's SDK was not found; set PKG_CONFIG_PATH to the folder that holds playfield.pc)
endif

CFLAGS ?= -O2 -g
CXXFLAGS ?= -O2 -g
WARNINGS = -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
PLUGIN_DIR ?= $(HOME)/.local/lib/playfield

OBJECTS = $(addsuffix .o,$(basename $(wildcard *.c *.cpp)))
HEADERS = $(wildcard *.h *.hpp)
LINK = $(if $(wildcard *.cpp),$(CXX) $(CXXFLAGS),$(CC) $(CFLAGS))

.PHONY: all check run install clean
all: $(NAME).so

$(NAME).so: $(OBJECTS)
	$(LINK) -shared $(LDFLAGS) -o $@ $(OBJECTS) $(LDLIBS) $(SDK_LIBS)

%.o: %.c $(HEADERS) Makefile
	$(CC) -std=gnu11 $(SDK_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

%.o: %.cpp $(HEADERS) Makefile
	$(CXX) -std=gnu++20 $(SDK_CFLAGS) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) -c -o $@ $<

check: $(NAME).so
	$(PLAYFIELD) validate $(NAME).so
	sh test.sh $(PLAYFIELD)
	@echo "$(NAME) passed."

# FLAGS are those of `playfield run`, as in: make run FLAGS='--headless --seconds 5'
run: $(NAME).so
	$(PLAYFIELD) run profile.ini $(FLAGS)

# A folder named as the plugin holds its data and private libraries, and goes with it.
install: $(NAME).so
	install -D -m 644 $(NAME).so "$(DESTDIR)$(PLUGIN_DIR)/$(NAME).so"
	if [ -d $(NAME) ]; then cp -RP --remove-destination $(NAME) "$(DESTDIR)$(PLUGIN_DIR)/"; fi

clean:
	rm -f $(NAME).so $(OBJECTS) test.out
