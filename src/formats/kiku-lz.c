/* Each code stands for a slot of a dictionary that both sides build alike. After every entry but
 * the first, the dictionary gains the entry before with this one's first unit added. A code has as
 * many bits as it takes to write the size of the dictionary. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "formats/kiku-format-private.h"
#include "formats/kiku-lz-private.h"

#define BITS_PER_CHARACTER 6

enum {
  CODE_BYTE,
  CODE_UNIT,
  CODE_END,
  N_RESERVED
};

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

typedef struct {
  GByteArray *sextets;
  gsize n_bits;
  GHashTable *slots; /* by the slot of all but the last unit, or 0, and that unit */
  guint n_slots;
} Packer;

/* Numbers go low bit first into characters that fill from their high bit. */
static void
put_bits (Packer *self, guint value, guint n_bits)
{
  for (guint i = 0; i < n_bits; i++, self->n_bits++) {
    guint place = self->n_bits % BITS_PER_CHARACTER;

    if (place == 0)
      g_byte_array_append (self->sextets, &(guint8){ 0 }, 1);
    self->sextets->data[self->sextets->len - 1] |= (value >> i & 1) << (5 - place);
  }
}

static guint
find_slot (const Packer *self, guint stem, gunichar2 unit)
{
  gint64 key = (gint64) unit << 32 | stem;

  return GPOINTER_TO_UINT (g_hash_table_lookup (self->slots, &key));
}

static guint
add_slot (Packer *self, guint stem, gunichar2 unit)
{
  gint64 key = (gint64) unit << 32 | stem;

  g_hash_table_insert (self->slots, g_memdup2 (&key, sizeof key), GUINT_TO_POINTER (self->n_slots));
  return self->n_slots++;
}

/* Writes the longest entry at *@units, moves past it and returns its slot. */
static guint
put_entry (Packer *self, const gunichar2 **units)
{
  guint width = g_bit_storage (self->n_slots);
  gunichar2 first = *(*units)++;
  guint slot = find_slot (self, 0, first);

  if (slot == 0) {
    put_bits (self, first > 0xff ? CODE_UNIT : CODE_BYTE, width);
    put_bits (self, first, first > 0xff ? 16 : 8);
    return add_slot (self, 0, first);
  }
  for (guint longer; (longer = find_slot (self, slot, **units)) != 0; (*units)++)
    slot = longer;
  put_bits (self, slot, width);
  return slot;
}

void
kiku_lz_pack (const char *text, GString *packed)
{
  g_autofree gunichar2 *units = g_utf8_to_utf16 (text, -1, NULL, NULL, NULL);
  g_autoptr (GByteArray) sextets = g_byte_array_new ();
  g_autoptr (GHashTable) slots = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Packer self = { sextets, 0, slots, N_RESERVED };
  guint previous = 0;

  for (const gunichar2 *p = units; *p != 0;) {
    gunichar2 first = *p;
    guint slot = put_entry (&self, &p);

    if (previous != 0)
      add_slot (&self, previous, first);
    previous = slot;
  }
  put_bits (&self, CODE_END, g_bit_storage (self.n_slots));

  /* Zeros fill the last group of four, so no padding is needed. */
  for (guint i = 0; i < sextets->len || i % 4 != 0; i++)
    g_string_append_c (packed, alphabet[i < sextets->len ? sextets->data[i] : 0]);
}

/* Every entry has been put out before, so a slot is just a stretch of the output. */
typedef struct {
  guint start;
  guint length;
} Slot;

typedef struct {
  const char *packed;
  gsize n_bits;
  gboolean is_broken;
  GArray *slots;
  GArray *units;
} Unpacker;

static guint
take_bits (Unpacker *self, guint n_bits)
{
  guint value = 0;

  for (guint i = 0; i < n_bits && !self->is_broken; i++, self->n_bits++) {
    char c = self->packed[self->n_bits / BITS_PER_CHARACTER];
    const char *found = c != '\0' ? strchr (alphabet, c) : NULL;

    if (found == NULL)
      self->is_broken = TRUE;
    else
      value |= ((guint) (found - alphabet) >> (5 - self->n_bits % BITS_PER_CHARACTER) & 1) << i;
  }
  return value;
}

/* The slot about to be made runs into its own copy, so units are copied one at a time. */
static void
repeat (Unpacker *self, Slot slot)
{
  for (guint i = 0; i < slot.length; i++) {
    gunichar2 unit = g_array_index (self->units, gunichar2, slot.start + i);

    g_array_append_val (self->units, unit);
  }
}

/* Puts out the next entry. @pending is the slot that will be made after it, if it has a length. */
static gboolean
take_entry (Unpacker *self, Slot pending)
{
  guint code = take_bits (self, g_bit_storage (self->slots->len));

  if (code == CODE_BYTE || code == CODE_UNIT) {
    gunichar2 unit = take_bits (self, code == CODE_BYTE ? 8 : 16);

    g_array_append_vals (self->slots, &(Slot){ self->units->len, 1 }, 1);
    g_array_append_val (self->units, unit);
    self->is_broken |= unit == 0;
  } else if (code < self->slots->len) {
    repeat (self, g_array_index (self->slots, Slot, code));
  } else if (code == self->slots->len && pending.length > 0) {
    repeat (self, pending);
  } else {
    self->is_broken = TRUE;
  }
  return code != CODE_END && !self->is_broken;
}

char *
kiku_lz_unpack (const char *packed, GError **error)
{
  g_autoptr (GArray) slots = g_array_new (FALSE, TRUE, sizeof (Slot));
  g_autoptr (GArray) units = g_array_new (TRUE, FALSE, sizeof (gunichar2));
  Unpacker self = { packed, .slots = g_array_set_size (slots, N_RESERVED), .units = units };
  g_autofree char *text = NULL;
  Slot pending = { 0 };

  for (guint start = 0; start <= KIKU_MAX_LINE_BYTES && take_entry (&self, pending);
       start = units->len) {
    if (pending.length > 0)
      g_array_append_val (slots, pending);
    pending = (Slot){ start, units->len - start + 1 };
  }

  text = g_utf16_to_utf8 ((const gunichar2 *) units->data, units->len, NULL, NULL, NULL);
  if (units->len > KIKU_MAX_LINE_BYTES || (text != NULL && strlen (text) > KIKU_MAX_LINE_BYTES))
    g_set_error_literal (error, KIKU_ERROR, KIKU_ERROR_TOO_LARGE,
                         _ ("the link unpacks to more than the limit of 1 MiB"));
  else if (self.is_broken || text == NULL)
    kiku_refuse (error, _ ("the link is damaged or has been cut short"));
  else
    return g_steal_pointer (&text);
  return NULL;
}
