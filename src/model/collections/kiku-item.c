/* From a document to an item, and back. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/collections/kiku-item.h"
#include "model/open/kiku-codes.h"
#include "model/storage/kiku-fingerprint.h"

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KikuItem, kiku_item, G_TYPE_OBJECT)

KikuItem *
kiku_item_new_empty (void)
{
  return g_object_new (KIKU_TYPE_ITEM, NULL);
}

/* A link has cages in a third of the room, but leaves some things out. */
static const char *
choose_format (const KikuDocument *document)
{
  gboolean has_more = kiku_document_get_code (document) != NULL ||
                      kiku_document_get_level_id (document) != NULL ||
                      kiku_document_has_progress (document);

  return !has_more && kiku_puzzle_get_n_cages (kiku_document_get_puzzle (document)) > 0 ? "link"
                                                                                        : "json";
}

KikuItem *
kiku_item_new (const KikuDocument *document)
{
  const KikuPuzzle *puzzle = kiku_document_get_puzzle (document);
  g_autofree char *text = kiku_document_write (document, choose_format (document), NULL);
  KikuItem *self = kiku_item_new_empty ();

  self->text = g_bytes_new (text, strlen (text));
  self->title = g_strdup (kiku_document_get_title (document));
  self->remark = g_strdup (kiku_document_get_remark (document));
  self->fingerprint = kiku_fingerprint (puzzle);
  self->kind = kiku_puzzle_get_kind (puzzle);
  return self;
}

KikuItem *
kiku_item_new_for_game (KikuGame *game)
{
  g_autoptr (KikuDocument) document = kiku_game_to_document (game, FALSE);

  return kiku_item_new (document);
}

static KikuDocument *
blank_document (const KikuShape *shape)
{
  g_autoptr (KikuPuzzle) puzzle = kiku_puzzle_new (shape, NULL, NULL, 0);

  return kiku_document_new (puzzle);
}

KikuItem *
kiku_item_new_blank (const KikuShape *shape)
{
  g_autoptr (KikuDocument) document = blank_document (shape);
  KikuItem *self = kiku_item_new (document);

  self->assessment.state = KIKU_ITEM_BLANK;
  return self;
}

KikuItem *
kiku_item_copy (const KikuItem *self)
{
  KikuItem *copy = kiku_item_new_empty ();

  copy->text = g_bytes_ref (self->text);
  copy->title = g_strdup (self->title);
  copy->remark = g_strdup (self->remark);
  copy->fingerprint = self->fingerprint;
  copy->kind = self->kind;
  copy->assessment = self->assessment;
  return copy;
}

/* Kiku wrote the text, and a checksum guards it on the disk. Should it be unreadable all the same,
 * an empty board says so. */
KikuDocument *
kiku_item_to_document (const KikuItem *self)
{
  KikuDocument *document = kiku_read_one (g_bytes_get_data (self->text, NULL),
                                          (gssize) g_bytes_get_size (self->text), NULL);

  if (document == NULL) {
    document = blank_document (kiku_shape_get_classic ());
    kiku_document_set_title (document, _ ("Unreadable Puzzle"));
  }
  return document;
}

GPtrArray *
kiku_item_array_new (void)
{
  return g_ptr_array_new_with_free_func (g_object_unref);
}

void
kiku_item_array_extend (GPtrArray *self, const GPtrArray *others, guint start, guint count)
{
  for (guint i = start; i < others->len && i - start < count; i++)
    g_ptr_array_add (self, g_object_ref (others->pdata[i]));
}

gboolean
kiku_item_is_flawed (const KikuItem *self)
{
  return self->assessment.state == KIKU_ITEM_SEVERAL_SOLUTIONS ||
         self->assessment.state == KIKU_ITEM_NO_SOLUTION;
}

char *
kiku_item_describe_rating (const KikuItem *self)
{
  KikuAssessment assessment = self->assessment;

  switch (assessment.state) {
  case KIKU_ITEM_RATED:
    return g_strdup_printf ("%s · %.1f", kiku_level_get_name (assessment.level),
                            assessment.tenths / 10.0);
  case KIKU_ITEM_SEVERAL_SOLUTIONS:
    return g_strdup (_ ("Several solutions"));
  case KIKU_ITEM_NO_SOLUTION:
    return g_strdup (_ ("No solution"));
  case KIKU_ITEM_UNDECIDED:
    return g_strdup (_ ("Too slow to rate"));
  case KIKU_ITEM_BLANK:
    return g_strdup (_ ("Blank grid"));
  default:
    return NULL;
  }
}

/* One that has not been rated goes by the level that it claims. */
KikuRecipe *
kiku_item_choose_stand_in (const KikuItem *self)
{
  g_autoptr (KikuDocument) document = kiku_item_to_document (self);
  KikuVariety variety = kiku_variety_for_puzzle (kiku_document_get_puzzle (document));
  const char *claimed = kiku_document_get_level_id (document);
  KikuLevel level = self->assessment.level;

  if (level == KIKU_NO_LEVEL && (claimed == NULL || !kiku_level_from_id (claimed, &level, NULL)))
    level = KIKU_LEVEL_MEDIUM;
  return kiku_choose_recipe (kiku_variety_find_nearest_kind (variety),
                             MIN (level, KIKU_LEVEL_MASTER), KIKU_NO_DAY);
}

void
kiku_item_changed (KikuItem *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
kiku_item_finalize (GObject *object)
{
  KikuItem *self = KIKU_ITEM (object);

  g_bytes_unref (self->text);
  g_free (self->title);
  g_free (self->remark);

  G_OBJECT_CLASS (kiku_item_parent_class)->finalize (object);
}

static void
kiku_item_class_init (KikuItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_item_finalize;

  changed_signal = g_signal_new ("changed", KIKU_TYPE_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
kiku_item_init (KikuItem *self)
{
  self->assessment.level = KIKU_NO_LEVEL;
}
