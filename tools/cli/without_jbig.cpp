// Takes the place of libtiff's JBIG codec, whose library is under the GPL and would otherwise be linked in with it.
extern "C" int TIFFInitJBIG(void* /*file*/, int /*scheme*/) { return 0; }  // NOLINT(readability-identifier-naming)
