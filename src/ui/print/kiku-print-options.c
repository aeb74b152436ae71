/* The widgets hold the options; nothing is kept twice. The settings remember them, all but the
 * title and what a single puzzle does not offer. */

#include "config.h"

#include <glib/gi18n.h>

#include "ui/print/kiku-print-options.h"
#include "ui/widgets/kiku-settings.h"
#include "ui/widgets/kiku-widgets.h"

/* The switches under Book. */
static const struct {
  const char *key;
  const char *title;
  const char *subtitle;
  glong option;
} book_options[] = {
  { "print-booklet", N_ ("Folded Booklet"), N_ ("Print on both sides, turned over the short edge"),
    G_STRUCT_OFFSET (KikuPackOptions, booklet) },
  { "print-cover", N_ ("Title Page"), N_ ("With the rules, and headings"),
    G_STRUCT_OFFSET (KikuPackOptions, cover) },
  { "print-sorted", N_ ("From Easy to Hard"), NULL, G_STRUCT_OFFSET (KikuPackOptions, sorted) },
  { "print-qr-codes", N_ ("QR Codes"), N_ ("Each holds its puzzle’s link"),
    G_STRUCT_OFFSET (KikuPackOptions, qr_codes) },
  { "print-key-steps", N_ ("“Stuck?” Section"), N_ ("The key step of each puzzle"),
    G_STRUCT_OFFSET (KikuPackOptions, key_steps) },
  { NULL, N_ ("Answers Only"), NULL, G_STRUCT_OFFSET (KikuPackOptions, answers_only) },
};

static const char *const layout_keys[] = {
  "large-print",       "print-answers",   "print-booklet",  "print-combinations",
  "print-cover",       "print-key-steps", "print-paper",    "print-paper-height",
  "print-paper-width", "print-per-page",  "print-qr-codes", "print-sorted",
};

struct _KikuPrintOptions {
  GtkBox parent_instance;

  GtkWidget *fill_group;
  GtkCheckButton *fill_progress;
  GtkCheckButton *fill_solution;
  GtkWidget *progress_row;
  AdwActionRow *solution_row;
  AdwPreferencesGroup *layout_group;
  GtkEditable *title;
  GtkWidget *per_page_row;
  GtkToggleButton *one;
  GtkToggleButton *two;
  GtkToggleButton *four;
  GtkToggleButton *six;
  GtkWidget *answers_row;
  GtkSwitch *answers;
  GtkWidget *combinations_row;
  GtkSwitch *combinations;
  GtkSwitch *large;
  AdwComboRow *paper;
  GtkWidget *paper_width_row;
  GtkAdjustment *paper_width;
  GtkAdjustment *paper_height;
  AdwExpanderRow *book_row;
  GtkWidget *bare_row;
  GtkSwitch *bare;
  GtkAdjustment *bare_side;

  GtkSwitch *book_switches[G_N_ELEMENTS (book_options)];
  GSettings *settings; /* NULL while the widgets are being set up */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KikuPrintOptions, kiku_print_options, GTK_TYPE_BOX)

static guint
get_per_page (KikuPrintOptions *self)
{
  if (gtk_toggle_button_get_active (self->six))
    return 6;
  if (gtk_toggle_button_get_active (self->four))
    return 4;
  return gtk_toggle_button_get_active (self->two) ? 2 : 1;
}

static gboolean
is_for_pack (KikuPrintOptions *self)
{
  return !gtk_widget_get_visible (self->fill_group);
}

static KikuFill
get_fill (KikuPrintOptions *self)
{
  if (gtk_check_button_get_active (self->fill_solution))
    return KIKU_FILL_SOLUTION;
  return gtk_check_button_get_active (self->fill_progress) ? KIKU_FILL_PROGRESS : KIKU_FILL_NOTHING;
}

KikuPack *
kiku_print_options_start_pack (KikuPrintOptions *self)
{
  KikuPackOptions options = {
    .per_page = get_per_page (self),
    .fill = get_fill (self),
    .answers = gtk_switch_get_active (self->answers),
    .combinations = gtk_switch_get_active (self->combinations),
    .large = gtk_switch_get_active (self->large),
  };

  for (guint i = 0; i < G_N_ELEMENTS (book_options) && is_for_pack (self); i++)
    G_STRUCT_MEMBER (gboolean, &options, book_options[i].option) =
        gtk_switch_get_active (self->book_switches[i]);
  if (gtk_switch_get_active (self->bare))
    options.bare_side = gtk_adjustment_get_value (self->bare_side) * KIKU_MM;
  return kiku_pack_new (gtk_editable_get_text (self->title), options);
}

KikuPaper
kiku_print_options_get_paper (KikuPrintOptions *self)
{
  KikuPaperSize size = adw_combo_row_get_selected (self->paper);

  if (size < KIKU_N_PAPER_SIZES)
    return kiku_paper_for_size (size);
  return (KikuPaper){ gtk_adjustment_get_value (self->paper_width) * KIKU_MM,
                      gtk_adjustment_get_value (self->paper_height) * KIKU_MM };
}

void
kiku_print_options_set_game (KikuPrintOptions *self, KikuGame *game)
{
  g_autoptr (KikuDocument) document = kiku_game_to_document (game, TRUE);

  gtk_widget_set_visible (self->fill_group, TRUE);
  adw_preferences_group_set_title (self->layout_group, _ ("Layout"));
  gtk_widget_set_sensitive (self->progress_row, kiku_document_has_progress (document));
  if (kiku_game_get_mode (game) == KIKU_MODE_PLAY && !kiku_game_is_finished (game))
    adw_action_row_set_subtitle (self->solution_row, _ ("Marks this game as assisted"));

  gtk_toggle_button_set_active (self->one, TRUE);
  g_settings_unbind (self->answers, "active");
  gtk_switch_set_active (self->answers, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->book_row), FALSE);
  gtk_widget_set_visible (self->bare_row, TRUE);
  gtk_widget_set_visible (self->per_page_row, FALSE);
  gtk_widget_set_visible (self->answers_row, FALSE);
  gtk_widget_set_visible (self->combinations_row,
                          kiku_puzzle_get_n_cages (kiku_game_get_puzzle (game)) > 0);
}

void
kiku_print_options_set_solvable (KikuPrintOptions *self, gboolean solvable)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->solution_row), solvable);
}

static void
on_changed (KikuPrintOptions *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_per_page_changed (KikuPrintOptions *self, GtkToggleButton *button)
{
  if (self->settings != NULL && is_for_pack (self) && gtk_toggle_button_get_active (button))
    g_settings_set_uint (self->settings, "print-per-page", get_per_page (self));
  on_changed (self);
}

static void
on_paper_changed (KikuPrintOptions *self)
{
  KikuPaperSize size = adw_combo_row_get_selected (self->paper);

  gtk_widget_set_visible (self->paper_width_row, size == KIKU_N_PAPER_SIZES);
  if (self->settings != NULL)
    g_settings_set_enum (self->settings, "print-paper", (int) size);
  on_changed (self);
}

/* A closed row would hide that any of its switches is on. */
static void
on_book_changed (KikuPrintOptions *self)
{
  g_autoptr (GString) chosen = g_string_new (NULL);
  g_autofree char *markup = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (book_options); i++)
    if (gtk_switch_get_active (self->book_switches[i]))
      g_string_append_printf (chosen, "%s%s", chosen->len > 0 ? " · " : "",
                              _ (book_options[i].title));
  markup = g_markup_escape_text (chosen->str, -1);
  adw_expander_row_set_subtitle (self->book_row, markup);
  on_changed (self);
}

static void
on_large_changed (KikuPrintOptions *self)
{
  if (gtk_switch_get_active (self->large) && get_per_page (self) > KIKU_MAX_PER_PAGE_IN_LARGE_PRINT)
    gtk_toggle_button_set_active (self->one, TRUE);
  on_changed (self);
}

static void
add_book_switch (KikuPrintOptions *self, guint index, GSettings *settings)
{
  const char *subtitle = book_options[index].subtitle;
  GtkWidget *toggle = g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL);
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (book_options[index].title), "subtitle",
                    subtitle != NULL ? _ (subtitle) : "", "activatable-widget", toggle, NULL);

  kiku_widget_set_label (toggle, _ (book_options[index].title));
  adw_action_row_add_suffix (row, toggle);
  adw_expander_row_add_row (self->book_row, GTK_WIDGET (row));
  self->book_switches[index] = GTK_SWITCH (toggle);
  if (book_options[index].key != NULL)
    g_settings_bind (settings, book_options[index].key, toggle, "active", G_SETTINGS_BIND_DEFAULT);
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (on_book_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
recall_unbound (KikuPrintOptions *self, GSettings *settings)
{
  guint per_page = g_settings_get_uint (settings, "print-per-page");
  int paper = g_settings_get_enum (settings, "print-paper");

  gtk_toggle_button_set_active (per_page >= 6   ? self->six
                                : per_page >= 4 ? self->four
                                : per_page >= 2 ? self->two
                                                : self->one,
                                TRUE);
  adw_combo_row_set_selected (self->paper,
                              paper >= 0 ? (guint) paper : kiku_paper_get_default_size ());
}

static void
recall (KikuPrintOptions *self, GSettings *settings)
{
  recall_unbound (self, settings);
  g_settings_bind (settings, "large-print", self->large, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-answers", self->answers, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-combinations", self->combinations, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-paper-width", self->paper_width, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-paper-height", self->paper_height, "value",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "print-board-side", self->bare_side, "value", G_SETTINGS_BIND_DEFAULT);
}

void
kiku_print_options_set_title (KikuPrintOptions *self, const char *title)
{
  gtk_editable_set_text (self->title, title);
}

const char *
kiku_print_options_get_title (KikuPrintOptions *self)
{
  return gtk_editable_get_text (self->title);
}

char *
kiku_print_options_get_layout (KikuPrintOptions *self)
{
  g_autoptr (GVariant) layout = NULL;
  GVariantBuilder values;

  g_variant_builder_init (&values, G_VARIANT_TYPE_VARDICT);
  for (guint i = 0; i < G_N_ELEMENTS (layout_keys); i++) {
    g_autoptr (GVariant) value = g_settings_get_value (self->settings, layout_keys[i]);

    g_variant_builder_add (&values, "{sv}", layout_keys[i], value);
  }
  layout = g_variant_ref_sink (g_variant_builder_end (&values));
  return g_variant_print (layout, FALSE);
}

void
kiku_print_options_set_layout (KikuPrintOptions *self, const char *layout)
{
  g_autoptr (GVariant) values = g_variant_parse (G_VARIANT_TYPE_VARDICT, layout, NULL, NULL, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  /* They are never applied, so that what other puzzles print with stays as it is. */
  g_settings_delay (self->settings);
  g_object_get (self->settings, "settings-schema", &schema, NULL);
  for (guint i = 0; values != NULL && i < G_N_ELEMENTS (layout_keys); i++) {
    g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, layout_keys[i]);
    g_autoptr (GVariant) value =
        g_variant_lookup_value (values, layout_keys[i], g_settings_schema_key_get_value_type (key));

    if (value != NULL && g_settings_schema_key_range_check (key, value))
      g_settings_set_value (self->settings, layout_keys[i], value);
  }
  recall_unbound (self, self->settings);
}

static void
kiku_print_options_dispose (GObject *object)
{
  g_clear_object (&KIKU_PRINT_OPTIONS (object)->settings);

  G_OBJECT_CLASS (kiku_print_options_parent_class)->dispose (object);
}

static void
kiku_print_options_class_init (KikuPrintOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_print_options_dispose;

  changed_signal = g_signal_new ("changed", KIKU_TYPE_PRINT_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("print/kiku-print-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, fill_group);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, fill_progress);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, fill_solution);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, progress_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, solution_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, title);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, layout_group);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, per_page_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, one);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, two);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, four);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, six);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, answers_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, answers);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, combinations_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, combinations);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, large);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, paper);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, paper_width_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, paper_width);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, paper_height);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, book_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, bare_row);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, bare);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintOptions, bare_side);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_per_page_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_paper_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_large_changed);
}

static void
kiku_print_options_init (KikuPrintOptions *self)
{
  GSettings *settings = kiku_settings_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (book_options); i++)
    add_book_switch (self, i, settings);
  recall (self, settings);
  on_book_changed (self);
  self->settings = settings;
}
