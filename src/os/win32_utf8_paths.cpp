// GCC 12 gives a path's text as UTF-8, but reads the text of a new path as Latin-1. The linker
// sends that conversion here instead (packaging/windows/CMakeLists.txt), so every path is UTF-8
// both ways.
#include <codecvt>
#include <locale>

#ifdef __GLIBCXX__
namespace plusone::os {

// In the place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in.
std::codecvt_base::result widen_utf8(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, wchar_t* to_end,
    wchar_t*& to_next) __asm__("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_utf8(const void* /*facet*/, std::mbstate_t& state, const char* from,
                                     const char* from_end, const char*& from_next, wchar_t* to,
                                     wchar_t* to_end, wchar_t*& to_next) {
  return std::codecvt_utf8_utf16<wchar_t>().in(state, from, from_end, from_next, to, to_end,
                                               to_next);
}

}  // namespace plusone::os
#endif
