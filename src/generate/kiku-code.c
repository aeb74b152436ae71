/* A code is ten characters of five bits each: the version, a letter for the kind and level, seven
 * for the seed, and a check. Every version keeps that length and that check, which is how a newer
 * code is told from a mistyped one. */

#include "config.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "core/kiku-error.h"
#include "generate/kiku-recipe-private.h"

#define CODE_LENGTH 10
#define GROUP_LENGTH 5
#define SYMBOL_BITS 5
#define N_SYMBOLS (1U << SYMBOL_BITS)

/* The second character counts from A, so that no code is all digits like a row of a puzzle. */
#define FIRST_LETTER 10

/* Not the number of levels, which may grow, while a code must keep its meaning. */
#define LETTERS_PER_KIND 5
G_STATIC_ASSERT (KIKU_N_LEVELS <= LETTERS_PER_KIND);

/* How many characters may be missing or extra in a text that still looks like a code. */
#define SLACK 2

/* x⁵ + x² + 1, which is primitive: the powers of x run through all 31 other symbols than 0. */
#define CHECK_POLYNOMIAL 0x25

static const char alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
static const char lookalikes[] = "OIL";
static const char meanings[] = "011";

/* What a pass over a text found. */
typedef struct {
  guint length;   /* not counting spaces and dashes */
  guint64 number; /* that the symbols spell */
  gunichar first;
  gunichar stranger; /* the first character that is no symbol, or 0 */
  gboolean has_letter;
  gboolean grouped; /* whether a dash follows the first five characters, and no other */
  gboolean alphanumeric;
} Scan;

/* Reads the symbols as the coefficients of a polynomial over the field of 32 elements, and takes
 * its value at x. Each place has a weight of its own and none is 0, so a change to one symbol or a
 * swap of any two changes the value. A code's value is 0. */
static guint
evaluate (guint64 number)
{
  guint value = 0;

  for (int place = CODE_LENGTH - 1; place >= 0; place--) {
    value <<= 1;
    if (value >= N_SYMBOLS)
      value ^= CHECK_POLYNOMIAL;
    value ^= (number >> (place * SYMBOL_BITS)) % N_SYMBOLS;
  }
  return value;
}

guint64
kiku_recipe_pack (const KikuRecipe *self)
{
  guint64 letter = FIRST_LETTER + self->kind * LETTERS_PER_KIND + self->level;

  return (self->version << SYMBOL_BITS | letter) << KIKU_SEED_BITS | self->seed;
}

void
kiku_recipe_write_code (KikuRecipe *self)
{
  guint64 number = kiku_recipe_pack (self) << SYMBOL_BITS;
  char *next = self->code;

  number |= evaluate (number);
  for (int place = CODE_LENGTH - 1; place >= 0; place--) {
    *next++ = alphabet[(number >> (place * SYMBOL_BITS)) % N_SYMBOLS];
    if (place == GROUP_LENGTH)
      *next++ = '-';
  }
  *next = '\0';
}

static void
scan_character (Scan *scan, gunichar character)
{
  guchar ascii = g_ascii_toupper ((char) MIN (character, 0x7f));
  const char *lookalike = strchr (lookalikes, ascii);
  const char *symbol =
      strchr (alphabet, lookalike != NULL ? meanings[lookalike - lookalikes] : ascii);

  if (scan->length++ == 0)
    scan->first = character;
  if (symbol == NULL && scan->stranger == 0)
    scan->stranger = character;
  scan->number = scan->number << SYMBOL_BITS | (symbol != NULL ? symbol - alphabet : 0);
  scan->has_letter |= g_ascii_isalpha (ascii);
  scan->alphanumeric &= g_ascii_isalnum (ascii);
}

/* Stops once there are more than @limit characters. Word processors and chat programs swap in other
 * dashes and spaces, and add invisible marks, so all of those are passed over. */
static Scan
scan_text (const char *text, gsize n_bytes, guint limit)
{
  Scan scan = { .alphanumeric = TRUE };
  guint n_dashes = 0;

  for (const char *end = text + n_bytes; text < end && scan.length <= limit;) {
    gunichar character = g_utf8_get_char_validated (text, end - text);

    if (character == 0 || !g_unichar_validate (character)) {
      scan_character (&scan, 0xfffd);
      text++;
      continue;
    }

    if (g_unichar_type (character) == G_UNICODE_DASH_PUNCTUATION || character == 0x2212)
      scan.grouped = n_dashes++ == 0 && scan.length == GROUP_LENGTH;
    else if (!g_unichar_isspace (character) && g_unichar_type (character) != G_UNICODE_FORMAT)
      scan_character (&scan, character);
    text = g_utf8_next_char (text);
  }
  return scan;
}

static gboolean
check_typing (const Scan *scan, GError **error)
{
  if (scan->stranger != 0) {
    char shown[8] = { 0 };

    g_unichar_to_utf8 (g_unichar_isgraph (scan->stranger) ? scan->stranger : 0xfffd, shown);
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE, _ ("A puzzle code never contains “%s”."),
                 shown);
  } else if (scan->length != CODE_LENGTH) {
    g_set_error (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE,
                 g_dngettext (GETTEXT_PACKAGE, "This puzzle code has %u character, but needs 10.",
                              "This puzzle code has %u characters, but needs 10.", scan->length),
                 scan->length);
  } else if (evaluate (scan->number) != 0 || scan->number >> (CODE_LENGTH - 1) * SYMBOL_BITS == 0) {
    g_set_error_literal (error, KIKU_ERROR, KIKU_ERROR_UNREADABLE,
                         _ ("This puzzle code is mistyped. Check each character."));
  } else {
    return TRUE;
  }
  return FALSE;
}

gboolean
kiku_recipe_read_code (KikuRecipe *self, const char *text, GError **error)
{
  Scan scan = scan_text (text, strlen (text), G_MAXUINT);
  guint64 packed = scan.number >> SYMBOL_BITS;
  guint variety = (guint) (packed >> KIKU_SEED_BITS) % N_SYMBOLS - FIRST_LETTER;

  if (!check_typing (&scan, error))
    return FALSE;

  self->version = packed >> (KIKU_SEED_BITS + SYMBOL_BITS);
  if (self->version > KIKU_RECIPE_VERSION || variety >= KIKU_N_KINDS * LETTERS_PER_KIND ||
      !kiku_kind_has_level (variety / LETTERS_PER_KIND, variety % LETTERS_PER_KIND)) {
    g_set_error_literal (error, KIKU_ERROR, KIKU_ERROR_NEWER_VERSION,
                         _ ("This puzzle code needs a newer version of Kiku."));
    return FALSE;
  }

  self->kind = variety / LETTERS_PER_KIND;
  self->level = variety % LETTERS_PER_KIND;
  self->seed = packed % (G_GUINT64_CONSTANT (1) << KIKU_SEED_BITS);
  return TRUE;
}

/**
 * kiku_looks_like_code:
 * @text: any bytes, of which only the first few are read
 * @length: how many, or -1 if @text ends with a nul
 *
 * Tells a code, right or slightly wrong, from puzzles, links and most words and file names. Then
 * kiku_recipe_new_from_code() either reads it or says what is wrong with it.
 *
 * Returns: whether @text was probably meant as a code
 */
gboolean
kiku_looks_like_code (const char *text, gssize length)
{
  Scan scan;

  g_return_val_if_fail (text != NULL || length == 0, FALSE);

  if (length == 0)
    return FALSE;

  scan = scan_text (text, length < 0 ? strlen (text) : (gsize) length, CODE_LENGTH + SLACK);
  if (!scan.alphanumeric || !scan.has_letter || ABS ((int) scan.length - CODE_LENGTH) > SLACK)
    return FALSE;
  if (g_ascii_isdigit (scan.first) || (scan.grouped && scan.length == CODE_LENGTH))
    return TRUE;

  /* With I or L typed for the first 1, only the check tells it from a word. */
  return strchr ("IiLl", (int) scan.first) != NULL && check_typing (&scan, NULL);
}
