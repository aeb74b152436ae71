/* Dividing steps into passages, and wording those. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/hints/kiku-hint.h"
#include "model/hints/kiku-passage.h"
#include "model/hints/kiku-step-scene.h"

#define MOST_OPENING_WORDS 40
#define SHORTEST_FOLDED_RUN 3
#define SHORTEST_LONG_RUN 9

struct _KikuPassage {
  GObject parent_instance;

  GPtrArray *steps; /* shared with the passages around it */
  guint first;
  guint last;
  gboolean is_key;

  /* For a part of a chain: a link, a case that has none, or the conclusion. */
  char *link_text;
  KikuLinkRange links;
};

G_DEFINE_FINAL_TYPE (KikuPassage, kiku_passage, G_TYPE_OBJECT)

static KikuPassage *
passage_new (GPtrArray *steps, guint first, guint last)
{
  KikuPassage *self = g_object_new (KIKU_TYPE_PASSAGE, NULL);

  self->steps = g_ptr_array_ref (steps);
  self->first = first;
  self->last = last;
  self->links = KIKU_WHOLE_STEP;
  return self;
}

KikuPassage *
kiku_passage_new (GPtrArray *steps)
{
  return passage_new (steps, 0, steps->len - 1);
}

/* The list keeps the passage, which the caller may still fill in. */
static KikuPassage *
append (GListStore *list, GPtrArray *steps, guint first, guint last)
{
  g_autoptr (KikuPassage) passage = passage_new (steps, first, last);

  g_list_store_append (list, passage);
  return passage;
}

static gboolean
is_single (const KikuDeduction *step)
{
  return g_str_has_suffix (kiku_strategy_get_id (kiku_deduction_get_strategy (step)), "-single");
}

static guint
count_singles (const GPtrArray *steps, guint from)
{
  guint end = from;

  while (end < steps->len && is_single (steps->pdata[end]))
    end++;
  return end - from;
}

static guint
find_hardest (const GPtrArray *steps)
{
  guint hardest = 0;

  for (guint i = 1; i < steps->len; i++)
    if (kiku_deduction_get_rating (steps->pdata[i]) >
        kiku_deduction_get_rating (steps->pdata[hardest]))
      hardest = i;
  return hardest;
}

GListModel *
kiku_passage_list_new (GPtrArray *steps)
{
  GListStore *list = g_list_store_new (KIKU_TYPE_PASSAGE);
  guint hardest = find_hardest (steps);

  for (guint first = 0, last; first < steps->len; first = last + 1) {
    guint n_singles = count_singles (steps, first);

    last = n_singles >= SHORTEST_FOLDED_RUN ? first + n_singles - 1 : first;
    append (list, steps, first, last)->is_key =
        n_singles == 0 &&
        (first == hardest || count_singles (steps, first + 1) >= SHORTEST_LONG_RUN);
  }
  return G_LIST_MODEL (list);
}

KikuDeduction *
kiku_passage_get_step (KikuPassage *self)
{
  return self->steps->pdata[self->last];
}

static GListModel *
list_links (KikuPassage *self)
{
  g_auto (GStrv) texts = kiku_deduction_explain_links (kiku_passage_get_step (self));
  GListStore *list;
  guint start = 0;

  if (texts == NULL)
    return NULL;

  list = g_list_store_new (KIKU_TYPE_PASSAGE);
  for (guint i = 0; texts[i] != NULL; i++) {
    g_auto (GStrv) lines = g_strsplit (texts[i], "\n", -1);

    for (char **line = lines; *line != NULL; line++) {
      KikuPassage *part = append (list, self->steps, self->last, self->last);
      guint end = line[1] == NULL ? i + 1 : start;

      part->link_text = g_strdup (*line);
      if (line[1] != NULL || texts[i + 1] != NULL)
        part->links = (KikuLinkRange){ start, end };
      start = end;
    }
  }
  return G_LIST_MODEL (list);
}

GListModel *
kiku_passage_list_parts (KikuPassage *self)
{
  GListStore *list;

  if (self->link_text != NULL)
    return NULL;
  if (self->first == self->last)
    return list_links (self);

  list = g_list_store_new (KIKU_TYPE_PASSAGE);
  for (guint i = self->first; i <= self->last; i++)
    append (list, self->steps, i, i);
  return G_LIST_MODEL (list);
}

GPtrArray *
kiku_passage_list_pages (KikuPassage *self)
{
  g_autoptr (GListModel) parts = kiku_passage_list_parts (self);
  GPtrArray *pages = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (pages, g_object_ref (self));
  for (guint i = 0; parts != NULL && i < g_list_model_get_n_items (parts); i++) {
    g_autoptr (KikuPassage) part = g_list_model_get_item (parts, i);

    g_ptr_array_extend_and_steal (pages, kiku_passage_list_pages (part));
  }
  return pages;
}

void
kiku_passage_get_numbers (KikuPassage *self, guint *first, guint *last, guint *total)
{
  *first = self->first + 1;
  *last = self->last + 1;
  *total = self->steps->len;
}

gboolean
kiku_passage_is_key (KikuPassage *self)
{
  return self->is_key;
}

gboolean
kiku_passage_shows_chain (KikuPassage *self)
{
  return kiku_deduction_is_told_by_links (kiku_passage_get_step (self));
}

guint
kiku_passage_get_cell (KikuPassage *self)
{
  const KikuDeduction *step = kiku_passage_get_step (self);
  guint n_links;

  if (!kiku_link_range_ends_at_link (self->links))
    return kiku_step_get_cell (step);
  return kiku_deduction_get_links (step, &n_links)[self->links.end - 1].to.cell;
}

static gboolean
is_run_of_singles (KikuPassage *self)
{
  return self->first < self->last && count_singles (self->steps, self->first) > 1;
}

static const char *
name_technique (const KikuDeduction *step)
{
  return kiku_strategy_get_name (kiku_deduction_get_strategy (step));
}

const char *
kiku_passage_get_name (KikuPassage *self)
{
  if (self->first == self->last)
    return name_technique (kiku_passage_get_step (self));
  return is_run_of_singles (self) ? _ ("Singles") : _ ("On to the Next Digit");
}

char *
kiku_passage_make_title (KikuPassage *self)
{
  guint count = self->last - self->first + 1;
  g_autofree char *result = NULL;

  if (self->link_text != NULL)
    return NULL;
  if (count > 1)
    /* Translators: the numbers of the first and last steps, "Singles", and how many they are */
    return g_strdup_printf (ngettext ("%u–%u. %s: %u digit", "%u–%u. %s: %u digits", count),
                            self->first + 1, self->last + 1, kiku_passage_get_name (self), count);

  result = kiku_step_summarise (kiku_passage_get_step (self));
  /* Translators: a step's number, its technique, and what it finds, such as "R4C6 is 7" */
  return g_strdup_printf (C_ ("step", "%u. %s: %s"), self->first + 1, kiku_passage_get_name (self),
                          result);
}

/* A long reason opens with its summary. A chain leaves the reason to its links. */
static char *
tell_step (KikuPassage *self)
{
  const KikuDeduction *step = kiku_passage_get_step (self);
  g_autofree char *reason = kiku_deduction_explain (step);
  g_autofree char *summary = kiku_deduction_summarize (step);
  g_autofree char *eureka = kiku_deduction_to_eureka (step);
  g_auto (GStrv) words = g_strsplit (reason, " ", -1);

  if (kiku_passage_shows_chain (self))
    return g_strjoin ("\n\n", summary, eureka, NULL);
  if (g_strv_length (words) > MOST_OPENING_WORDS)
    return g_strjoin ("\n\n", summary, reason, eureka, NULL);
  return g_strjoin ("\n\n", reason, eureka, NULL);
}

static char *
tell_way (KikuPassage *self)
{
  g_autofree char *result = kiku_step_summarise (kiku_passage_get_step (self));
  guint count = self->last - self->first + 1;
  GString *text = g_string_new (NULL);

  /* Translators: as in "3 steps show that R4C6 is 7." */
  g_string_printf (text, ngettext ("%u step shows that %s.", "%u steps show that %s.", count),
                   count, result);
  g_string_append_c (text, '\n');
  for (guint i = self->first; i <= self->last; i++) {
    g_autoptr (KikuPassage) part = passage_new (self->steps, i, i);
    g_autofree char *title = kiku_passage_make_title (part);

    g_string_append_printf (text, "\n%s", title);
  }
  return g_string_free (text, FALSE);
}

char *
kiku_passage_make_text (KikuPassage *self)
{
  if (self->link_text != NULL)
    return g_strdup (self->link_text);
  if (is_run_of_singles (self))
    return NULL;
  return self->first == self->last ? tell_step (self) : tell_way (self);
}

void
kiku_passage_show (KikuPassage *self, KikuScene *scene)
{
  for (guint i = self->first; i < self->last; i++)
    kiku_scene_show_result (scene, self->steps->pdata[i]);

  if (is_run_of_singles (self))
    kiku_scene_show_result (scene, kiku_passage_get_step (self));
  else
    kiku_scene_show_step (scene, kiku_passage_get_step (self), self->links);
  scene->is_chain = kiku_passage_shows_chain (self);
}

void
kiku_passage_show_ahead (KikuPassage *self, KikuScene *scene)
{
  kiku_scene_advance_to (scene, self->steps->pdata[self->first]);
  kiku_passage_show (self, scene);
}

static void
kiku_passage_finalize (GObject *object)
{
  KikuPassage *self = KIKU_PASSAGE (object);

  g_ptr_array_unref (self->steps);
  g_free (self->link_text);

  G_OBJECT_CLASS (kiku_passage_parent_class)->finalize (object);
}

static void
kiku_passage_class_init (KikuPassageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kiku_passage_finalize;
}

static void
kiku_passage_init (KikuPassage *self)
{
}
