#include "io/files/text_reader.h"

#include "simulation/base/text.h"
#include "support/files.h"

namespace playspace::test {
namespace {

std::string TextOf(std::string_view bytes) {
  const Scratch scratch;
  return Must(ReadText(scratch.Write("text", bytes), 1U << 20U));
}

std::string Utf16(const std::u16string& units, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : units) {
    for (const bool low : {little_endian, !little_endian})
      bytes += static_cast<char>(low ? unit & 0xffU : unit >> 8U);
  }
  return bytes;
}

TEST(TextReader, ReadsUtf16InEitherByteOrderWithOrWithoutAMark) {
  for (const bool little_endian : {true, false}) {
    for (const std::u16string mark : {u"", u"\ufeff"})
      EXPECT_EQ(TextOf(Utf16(mark + u"ab é\r\nこ😀", little_endian)), "ab é\nこ😀\n");
  }
}

TEST(TextReader, KeepsACharacterThatIsSplitBetweenTwoBlocks) {
  constexpr std::size_t kBlock = 1U << 16U;
  for (std::size_t short_by = 0; short_by < 5; ++short_by) {
    const std::size_t units = kBlock / 2 - short_by;
    EXPECT_TRUE(TextOf(Utf16(std::u16string(units, 'a') + u"😀😀", true)) ==
                std::string(units, 'a') + "😀😀\n");
    const std::string utf8 = std::string(kBlock - short_by, 'a') + "😀😀\n";
    EXPECT_TRUE(TextOf(utf8) == utf8);
  }
}

TEST(TextReader, OpensUtf16WithBrokenSurrogates) {
  const auto text_with = [](const std::u16string& units) {
    return TextOf(Utf16(u"\ufeffé" + units, true));
  };
  EXPECT_EQ(text_with({0xdc00, 'z'}), "é\xed\xb0\x80z\n");
  EXPECT_EQ(text_with({0xd800, 'A', 'z'}), "é\U00010041z\n");
  EXPECT_EQ(text_with({0xdc00, 0xd800, 'A'}), "é\xed\xb0\x80\U00010041\n");
  EXPECT_EQ(text_with({0xd800, 0xd800, 'z'}), "é\U00010000z\n");
  EXPECT_EQ(text_with({'z', 0xd800}), "éz\n");
}

TEST(TextReader, LeavesALineOfUtf8WithAForbiddenSequenceAsItIs) {
  for (const std::string odd : {"\xc0\x80", "\xe0\x80\xaf", "\xf0\x80\x80\xaf",
                                "\xed\xa0\xbd\xed\xb8\x80", "\xf4\x90\x80\x80", "\xf7\xbf\xbf\xbf"})
    EXPECT_EQ(TextOf("café " + odd), "café " + odd + "\n");
}

TEST(TextReader, ReadsOnlyTheLinesThatAreNotUtf8AsWindows1252) {
  EXPECT_EQ(TextOf("café\n\x80 caf\xe9\x85\n\xc0 \x81\xff"), "café\n€ café…\nÀ \u0081ÿ\n");
}

TEST(Printable, PutsAQuestionMarkForEachByteThatIsNotSafeToShow) {
  EXPECT_EQ(Printable("é こ😀\n\u00a0"), "é こ😀\n\u00a0");
  EXPECT_EQ(Printable("\x1b[2J\t\x7f"), "?[2J??");
  for (const std::string bad :
       {"\xc2\x9b", "\xef\xbf\xbf", "\xc0\x80", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xe3\x81"})
    EXPECT_EQ(Printable("a" + bad), "a" + std::string(bad.size(), '?'));
}

}  // namespace
}  // namespace playspace::test
