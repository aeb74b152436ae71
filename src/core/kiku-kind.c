/* The table of kinds. Their ids appear in commands, links and saved files, and never change. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/kiku-error.h"
#include "core/kiku-kind.h"

static const struct {
  const char *id;
  const char *name;
  const KikuShape *(*get_shape) (void);
  gboolean has_cages;
} kinds[KIKU_N_KINDS] = {
  [KIKU_KIND_CLASSIC] = { "classic", N_ ("Classic"), kiku_shape_get_classic, FALSE },
  [KIKU_KIND_KILLER] = { "killer", N_ ("Killer"), kiku_shape_get_classic, TRUE },
  [KIKU_KIND_SAMURAI] = { "samurai", N_ ("Samurai"), kiku_shape_get_samurai, FALSE },
  [KIKU_KIND_KILLER_SAMURAI] = { "killer-samurai", N_ ("Killer Samurai"), kiku_shape_get_samurai,
                                 TRUE },
};

/**
 * kiku_kind_for_shape:
 *
 * Returns: the kind of a puzzle that has @shape, with or without cages
 */
KikuKind
kiku_kind_for_shape (const KikuShape *shape, gboolean has_cages)
{
  for (KikuKind kind = 0; kind < KIKU_N_KINDS; kind++)
    if (kinds[kind].has_cages == !!has_cages && kinds[kind].get_shape () == shape)
      return kind;
  g_return_val_if_reached (KIKU_KIND_CLASSIC);
}

/**
 * kiku_kind_from_id:
 * @id: "classic", "killer", "samurai" or "killer-samurai"
 * @kind: (out): the kind with that id
 *
 * Returns: whether there is one
 */
gboolean
kiku_kind_from_id (const char *id, KikuKind *kind, GError **error)
{
  g_return_val_if_fail (id != NULL && kind != NULL, FALSE);

  for (KikuKind each = 0; each < KIKU_N_KINDS; each++) {
    if (g_ascii_strcasecmp (id, kinds[each].id) == 0) {
      *kind = each;
      return TRUE;
    }
  }

  g_set_error (error, KIKU_ERROR, KIKU_ERROR_INVALID_ARGUMENT,
               /* Translators: leave the four ids as they are */
               _ ("“%s” is not a kind of puzzle; use classic, killer, samurai or killer-samurai"),
               id);
  return FALSE;
}

/**
 * kiku_kind_get_id:
 *
 * Returns: an id such as "killer-samurai", which is never translated and never changes
 */
const char *
kiku_kind_get_id (KikuKind kind)
{
  g_return_val_if_fail (kind < KIKU_N_KINDS, NULL);

  return kinds[kind].id;
}

/**
 * kiku_kind_get_name:
 *
 * Returns: the translated name
 */
const char *
kiku_kind_get_name (KikuKind kind)
{
  g_return_val_if_fail (kind < KIKU_N_KINDS, NULL);

  return _ (kinds[kind].name);
}

/**
 * kiku_kind_get_shape:
 *
 * Returns: (transfer none): the shape of such puzzles
 */
const KikuShape *
kiku_kind_get_shape (KikuKind kind)
{
  g_return_val_if_fail (kind < KIKU_N_KINDS, NULL);

  return kinds[kind].get_shape ();
}

/**
 * kiku_kind_has_cages:
 *
 * Returns: whether such puzzles have cages
 */
gboolean
kiku_kind_has_cages (KikuKind kind)
{
  g_return_val_if_fail (kind < KIKU_N_KINDS, FALSE);

  return kinds[kind].has_cages;
}
