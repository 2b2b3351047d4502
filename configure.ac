AC_PREREQ([2.69])
AC_INIT([Playfield], [1.0.0], [], [playfield])
AC_CONFIG_SRCDIR([plugins/include/playfield/plugin.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
AC_PROG_AWK
AC_PROG_LN_S
AM_PROG_AR
LT_INIT([disable-static dlopen])
PKG_PROG_PKG_CONFIG

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings as errors])],
  [AS_IF([test "$enableval" = yes], [WERROR=-Werror])])
AC_SUBST([WERROR])

AC_ARG_ENABLE([sanitizers],
  [AS_HELP_STRING([--enable-sanitizers@<:@=LIST@:>@],
    [build with these sanitizers (default: address,undefined)])],
  [AS_CASE([$enableval], [yes], [SANITIZERS=address,undefined], [no], [], [SANITIZERS=$enableval])])
AS_IF([test -n "$SANITIZERS"],
  [SANITIZE="-fsanitize=$SANITIZERS -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([SANITIZERS])
AC_SUBST([SANITIZE])

PKG_CHECK_MODULES([RUNTIME], [inih jansson], [],
  [AC_MSG_ERROR([the runtime needs inih and jansson (Debian: libinih-dev libjansson-dev)])])
PKG_CHECK_MODULES([JANSSON], [jansson])
PKG_CHECK_MODULES([IMAGES], [libpng >= 1.6 libjpeg], [],
  [AC_MSG_ERROR([the racer needs libpng and libjpeg-turbo (Debian: libpng-dev libjpeg-dev)])])
PKG_CHECK_MODULES([MAP], [libxml-2.0 jansson zlib libzstd], [],
  [AC_MSG_ERROR([the racer needs libxml2, zlib and zstd (Debian: libxml2-dev zlib1g-dev libzstd-dev)])])
MAP_CFLAGS=`echo " $MAP_CFLAGS" | sed 's/ -I/ -isystem /g'`

dnl PF_OPTIONAL(NAME, MODULES): the conditional HAVE_NAME and the variables have_NAME, NAME_CFLAGS
dnl and NAME_LIBS. Headers of other libraries count as system headers, so our warnings skip them.
AC_DEFUN([PF_OPTIONAL], [
  PKG_CHECK_MODULES([$1], [$2], [have_$1=yes], [have_$1=no])
  $1_CFLAGS=`echo " $$1_CFLAGS" | sed 's/ -I/ -isystem /g'`
  AM_CONDITIONAL([HAVE_$1], [test "$have_$1" = yes])])

PF_OPTIONAL([GSTREAMER], [gstreamer-1.0 gstreamer-app-1.0 gstreamer-video-1.0])
PF_OPTIONAL([SDL], [sdl2 >= 2.24])
PF_OPTIONAL([RENDERER], [glfw3 >= 3.3 x11 xext xrandr freetype2 fontconfig])
PF_OPTIONAL([SPIRV], [SPIRV-Tools spirv-cross-c-shared])
PF_OPTIONAL([GLTF], [assimp >= 5.2 jansson >= 2.11])
PF_OPTIONAL([SNDFILE], [sndfile >= 1.1])
PF_OPTIONAL([LIBLO], [liblo >= 0.28])
PF_OPTIONAL([YAML], [yaml-0.1])
PF_OPTIONAL([PRINTER], [yaml-0.1 cairo cairo-pdf fontconfig gdk-pixbuf-2.0])
PF_OPTIONAL([CMOCKA], [cmocka])

dnl libsoundio has no .pc file.
AC_CHECK_HEADER([soundio/soundio.h], [have_AUDIO=$have_SNDFILE], [have_AUDIO=no])
AM_CONDITIONAL([HAVE_AUDIO], [test "$have_AUDIO" = yes])
AS_IF([test "$have_GSTREAMER" = yes], [have_RECORDER=$have_SNDFILE], [have_RECORDER=no])
AM_CONDITIONAL([HAVE_RECORDER], [test "$have_RECORDER" = yes])

AC_PATH_PROG([GLSLANG], [glslangValidator])
AS_IF([test -z "$GLSLANG"],
  [AC_MSG_ERROR([the games' shaders need glslangValidator (Debian: glslang-tools)])])
AC_CHECK_HEADER([volk.h], [have_volk=yes], [have_volk=no])
have_VULKAN=no
AS_IF([test "$have_RENDERER$have_SPIRV$have_volk" = yesyesyes], [have_VULKAN=yes])
AM_CONDITIONAL([HAVE_VULKAN], [test "$have_VULKAN" = yes])

AC_PATH_PROG([VERILATOR], [verilator])
AS_IF([test -n "$VERILATOR"], [have_VERILATOR=yes], [have_VERILATOR=no])
AM_CONDITIONAL([HAVE_VERILATOR], [test "$have_VERILATOR" = yes])

dnl The benchmarks' peer. Debian's per-module packages have no .pc file.
AC_ARG_VAR([OPENCV_INCLUDE], [the folder that holds opencv2/, for the benchmarks])
: "${OPENCV_INCLUDE:=/usr/include/opencv4}"
AM_CONDITIONAL([HAVE_OPENCV], [test -f "$OPENCV_INCLUDE/opencv2/imgproc.hpp"])
AC_CHECK_HEADER([apriltag/apriltag.h], [have_apriltag=yes], [have_apriltag=no])
AM_CONDITIONAL([HAVE_MARKER_PEERS],
  [test "$have_apriltag" = yes && test -f "$OPENCV_INCLUDE/opencv2/aruco.hpp"])

AC_CACHE_CHECK([for a Python 3 with numpy and PIL], [ac_cv_path_PYTHON],
  [AC_PATH_PROGS_FEATURE_CHECK([PYTHON], [python3],
    [AS_IF(["$ac_path_PYTHON" -c 'import numpy, PIL' 2>/dev/null],
      [ac_cv_path_PYTHON=$ac_path_PYTHON ac_path_PYTHON_found=:])],
    [ac_cv_path_PYTHON=no], [/usr/bin:$PATH])])
AC_SUBST([PYTHON], [$ac_cv_path_PYTHON])
AS_IF([test "$PYTHON" = no], [have_PYTHON=no], [have_PYTHON=yes])
AM_CONDITIONAL([HAVE_PYTHON], [test "$have_PYTHON" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

summary_line() {
  if test "$2" = yes; then
    printf '  %-30s yes\n' "$1"
  else
    printf '  %-30s left out: needs %s\n' "$1" "$3"
  fi
}
echo
echo "Playfield $PACKAGE_VERSION, to be installed in $prefix"
summary_line "runtime, mock, expect" yes
summary_line "racer, cannons, climber, kart" yes
summary_line "calibrate, menu" yes
summary_line "playlist, hours" yes
summary_line "obstacles, hands, gloves" yes
summary_line "simulator, keyboard" yes
summary_line "camera" "$have_GSTREAMER" "GStreamer with its base plugins"
summary_line "markers" "$have_YAML" "libyaml"
summary_line "playfield-marker" "$have_PRINTER" "libyaml, cairo and gdk-pixbuf"
summary_line "map reader, playfield-map" yes
summary_line "recorder" "$have_RECORDER" "GStreamer with its base plugins, and libsndfile"
summary_line "audio" "$have_AUDIO" "libsoundio and libsndfile"
summary_line "gamepad" "$have_SDL" "SDL2"
summary_line "tuio, osc" "$have_LIBLO" "liblo"
summary_line "metrics" yes
summary_line "vulkan" "$have_VULKAN" \
  "volk, GLFW, Xlib, Xext, Xrandr, FreeType, fontconfig, SPIRV-Tools and SPIRV-Cross"
summary_line "glTF loader" "$have_GLTF" "Assimp"
summary_line "unit tests" "$have_CMOCKA" "cmocka"
summary_line "tests on simulated gateware" "$have_VERILATOR" "Verilator"
summary_line "end-to-end tests" "$have_PYTHON" "Python 3 with numpy and PIL"
echo
