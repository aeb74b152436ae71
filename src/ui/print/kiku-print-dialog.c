/* Every change builds the pack afresh, and what the preview shows is what prints. Nothing can be
 * printed or saved until each puzzle in it has been checked. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/game/kiku-wording.h"
#include "model/packs/kiku-pack-builder.h"
#include "model/packs/kiku-pack-saver.h"
#include "ui/collections/kiku-collection-view.h"
#include "ui/print/kiku-preview.h"
#include "ui/print/kiku-print-dialog.h"
#include "ui/print/kiku-print-options.h"
#include "ui/print/kiku-printer.h"
#include "ui/widgets/kiku-compat.h"
#include "ui/widgets/kiku-menu.h"
#include "ui/widgets/kiku-split.h"
#include "ui/widgets/kiku-widgets.h"

/* Work that is over sooner than this shows no progress bar. */
#define SLOW_AFTER_MS 300

struct _KikuPrintDialog {
  GtkBox parent_instance;

  KikuPreview *preview;
  GtkBox *controls;
  GtkWidget *tabs;
  GtkToggleButton *puzzles_tab;
  GtkStack *sides;
  GtkWidget *layout_side;
  GtkLabel *flaws;
  KikuPrintOptions *options;
  GtkProgressBar *progress;
  GtkLabel *status;
  GtkWidget *outputs;
  GtkWidget *stop;
  GtkWidget *resume;
  GtkMenuButton *save_button;
  GMenuModel *save_menu;

  GtkWidget *parent;          /* whose actions a dialog with a window of its own cannot reach */
  KikuGame *game;             /* NULL unless it is for one */
  KikuCollection *collection; /* NULL if it is for a game */
  KikuShelf *shelf;           /* NULL unless that collection is the pack */
  KikuCollectionView *view;   /* likewise */
  KikuPackBuilder *builder;
  KikuPackSaver *saver;
  KikuPack *pack;
  guint n_left_out;
  guint slow_timer;
};

G_DEFINE_FINAL_TYPE (KikuPrintDialog, kiku_print_dialog, GTK_TYPE_BOX)

/* Only a printer puts paper round a bare board. */
static KikuPaper
get_paper (KikuPrintDialog *self)
{
  double side = self->pack->options.bare_side;

  return side > 0 ? (KikuPaper){ side, side } : kiku_print_options_get_paper (self->options);
}

static gboolean
is_growing (KikuPrintDialog *self)
{
  return self->shelf != NULL && kiku_collection_is_growing (self->collection);
}

static char *
describe_state (KikuPrintDialog *self)
{
  guint n_ordered = kiku_pack_builder_count_ordered (self->builder);
  guint n_ready = kiku_pack_builder_count_ready (self->builder);
  guint n_pages = kiku_preview_get_n_pages (self->preview);
  guint n_flaws = self->n_left_out;

  if (kiku_pack_saver_is_running (self->saver))
    return g_strdup (_ ("Saving…"));
  if (is_growing (self))
    return kiku_collection_describe_growth (self->collection);
  if (kiku_pack_builder_is_running (self->builder))
    return g_strdup_printf (_ ("Preparing puzzle %u of %u…"), n_ready + 1, n_ordered);
  if (n_ready < n_ordered)
    return g_strdup_printf (
        ngettext ("Stopped after %u of %u puzzle.", "Stopped after %u of %u puzzles.", n_ordered),
        n_ready, n_ordered);
  if (n_flaws > 0 && self->game != NULL)
    return g_strdup (gtk_label_get_text (self->flaws));
  if (n_flaws > 0)
    return g_strdup_printf (
        ngettext ("%u puzzle is left out.", "%u puzzles are left out.", n_flaws), n_flaws);
  if (n_pages == 0)
    return g_strdup (_ ("There is nothing to print yet."));
  return g_strdup_printf (ngettext ("%u page is ready.", "%u pages are ready.", n_pages), n_pages);
}

static gboolean
is_busy (KikuPrintDialog *self)
{
  return kiku_pack_saver_is_running (self->saver) || kiku_pack_builder_is_running (self->builder) ||
         is_growing (self);
}

static void
show_progress (KikuPrintDialog *self, gboolean shown)
{
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self->progress), shown);
  gtk_widget_set_visible (self->stop, shown);
  gtk_widget_set_visible (self->outputs, !shown);
}

/* A widget that turns insensitive drops the focus, and then not even Escape reaches the dialog. */
static void
rescue_focus (KikuPrintDialog *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (gtk_widget_get_mapped (widget) && gtk_root_get_focus (gtk_widget_get_root (widget)) == NULL)
    gtk_widget_child_focus (widget, GTK_DIR_TAB_BACKWARD);
}

static void
on_slow (gpointer data)
{
  KikuPrintDialog *self = data;

  self->slow_timer = 0;
  show_progress (self, TRUE);
  rescue_focus (self);
}

static void
say (KikuPrintDialog *self, const char *text)
{
  if (!is_busy (self) && gtk_widget_get_root (GTK_WIDGET (self)) != NULL &&
      !g_str_equal (text, gtk_label_get_text (self->status)))
    kiku_compat_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->status, text);
}

static void
update_bar (KikuPrintDialog *self)
{
  guint n_ordered = kiku_pack_builder_count_ordered (self->builder);
  guint n_ready = kiku_pack_builder_count_ready (self->builder);
  gboolean is_saving = kiku_pack_saver_is_running (self->saver);
  gboolean can_print = !is_busy (self) && kiku_preview_get_n_pages (self->preview) > 0;
  g_autofree char *state = describe_state (self);

  gtk_progress_bar_set_fraction (self->progress, is_saving
                                                     ? kiku_pack_saver_get_fraction (self->saver)
                                                     : (double) n_ready / MAX (n_ordered, 1));
  if (!is_busy (self))
    show_progress (self, FALSE);
  else if (self->slow_timer == 0 && !gtk_widget_get_visible (self->stop))
    self->slow_timer = g_timeout_add_once (SLOW_AFTER_MS, on_slow, self);

  gtk_widget_set_visible (self->resume, !is_busy (self) && n_ready < n_ordered);
  gtk_widget_set_sensitive (self->outputs, can_print);
  gtk_widget_set_sensitive (GTK_WIDGET (self->controls), !is_saving);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "output.print", can_print);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "output.save", can_print);
  kiku_widget_set_css_class (GTK_WIDGET (self->status), "warning",
                             self->n_left_out > 0 && !is_busy (self));
  rescue_focus (self);
  say (self, state);
}

/* For one puzzle the status line says it all. */
static void
update_flaws (KikuPrintDialog *self)
{
  g_auto (GStrv) flaws = kiku_pack_builder_list_flaws (self->builder);
  guint n_excess = kiku_pack_builder_count_excess (self->builder);
  g_autofree char *named = g_strjoinv ("\n\n", flaws);
  g_autofree char *text = g_strjoin (
      "\n\n",
      _ ("Only the first 1,000 puzzles are printed. For others, select or filter them first."),
      *flaws != NULL ? named : NULL, NULL);

  self->n_left_out = g_strv_length (flaws) + n_excess;
  gtk_label_set_text (self->flaws, n_excess > 0 ? text : named);
  gtk_widget_set_visible (GTK_WIDGET (self->flaws), self->n_left_out > 0 && self->game == NULL);
}

/* The preview gives the solution away just as Solve does. */
static void
update_game (KikuPrintDialog *self)
{
  kiku_print_options_set_solvable (
      self->options, self->pack->items->len > 0 &&
                         kiku_pack_item_get_solution (kiku_pack_get_item (self->pack, 0)) != NULL);
  if (self->pack->options.fill == KIKU_FILL_SOLUTION &&
      kiku_game_get_mode (self->game) == KIKU_MODE_PLAY && !kiku_game_is_finished (self->game))
    kiku_game_mark_assisted (self->game);
}

static void
on_changed (KikuPrintDialog *self)
{
  g_clear_pointer (&self->pack, kiku_pack_unref);
  self->pack = kiku_print_options_start_pack (self->options);
  kiku_pack_builder_fill_pack (self->builder, self->pack);

  kiku_preview_show (self->preview, self->pack, get_paper (self));
  if (self->game != NULL)
    update_game (self);
  update_flaws (self);
  update_bar (self);
}

static void
on_options_changed (KikuPrintDialog *self)
{
  g_autoptr (KikuPack) pack = kiku_print_options_start_pack (self->options);

  if (self->shelf != NULL)
    kiku_collection_set_title (self->collection, kiku_print_options_get_title (self->options));
  kiku_pack_builder_set_options (self->builder, &pack->options);
}

static void
on_puzzles_changed (KikuPrintDialog *self)
{
  kiku_pack_builder_set_items (self->builder, kiku_collection_get_items (self->collection));
}

static void
on_puzzle_activated (KikuPrintDialog *self, KikuItem *item)
{
  kiku_preview_turn_to (self->preview, item->fingerprint);
}

static void
on_tab_toggled (KikuPrintDialog *self)
{
  gtk_stack_set_visible_child (self->sides, gtk_toggle_button_get_active (self->puzzles_tab)
                                                ? GTK_WIDGET (self->view)
                                                : self->layout_side);
}

/* So that it prints the same again. */
static void
remember_layout (KikuPrintDialog *self, KikuCollection *collection)
{
  g_autofree char *layout = kiku_print_options_get_layout (self->options);

  if (collection != NULL)
    kiku_collection_set_layout (collection, layout);
}

static void
on_keep (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (widget);

  remember_layout (self,
                   kiku_shelf_create (self->shelf, kiku_collection_get_title (self->collection),
                                      kiku_collection_get_items (self->collection)));
  say (self, _ ("The pack is kept under Collections on Home."));
}

static void
on_stop (KikuPrintDialog *self)
{
  kiku_pack_saver_stop (self->saver);
  if (is_growing (self))
    kiku_collection_stop (self->collection);
  else
    kiku_pack_builder_stop (self->builder);
}

static void
on_resume (KikuPrintDialog *self)
{
  kiku_pack_builder_resume (self->builder);
}

static void
report_failure (KikuPrintDialog *self, const char *heading, const GError *error)
{
  g_autofree char *sentence = kiku_make_sentence (error->message);

  kiku_compat_alert (GTK_WIDGET (self), heading, sentence);
}

static void
on_printed (GtkWidget *widget, KikuPrintOutcome outcome, const GError *error)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (widget);

  if (outcome == KIKU_PRINT_FAILED) {
    report_failure (self, _ ("Could Not Print"), error);
  } else if (outcome == KIKU_PRINT_STOPPED) {
    say (self, _ ("Printing was stopped."));
  } else if (outcome == KIKU_PRINT_PREVIEWED) {
    say (self, _ ("That was a preview. Nothing was printed."));
  } else if (self->game == NULL) {
    /* A pack stays open, in case the paper jams. */
    say (self, _ ("The pages were sent to the printer."));
  } else {
    gtk_widget_activate_action (self->parent, "win.notify", "s", _ ("Puzzle sent to the printer"));
    kiku_compat_close_dialog (widget);
  }
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (widget);

  remember_layout (self, self->collection);
  kiku_printer_print (widget, self->pack, kiku_print_options_get_paper (self->options), on_printed);
}

static void
on_saved (KikuPrintDialog *self, const char *report, const GError *error)
{
  update_bar (self);
  if (report != NULL)
    say (self, report);
  else if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    say (self, _ ("Saving was stopped. No file was changed."));
  else
    report_failure (self, _ ("Could Not Save"), error);
}

/* It outlives the dialog, so that quitting waits until the files are whole or as they were. */
static void
release_application (KikuPackSaver *saver)
{
  g_signal_handlers_disconnect_by_func (saver, release_application, NULL);
  g_application_release (g_application_get_default ());
}

static void
on_place_chosen (GtkWidget *widget, GFile *place, gpointer ending)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (widget);

  if (is_busy (self) || kiku_preview_get_n_pages (self->preview) == 0)
    return;

  remember_layout (self, self->collection);
  g_application_hold (g_application_get_default ());
  g_signal_connect (self->saver, "finished", G_CALLBACK (release_application), NULL);
  kiku_pack_saver_start (self->saver, self->pack, get_paper (self), ending, place);
  update_bar (self);
}

static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (widget);
  char *ending = g_variant_dup_string (parameter, NULL);
  g_autofree char *name = kiku_suggest_file_name (self->pack->title, ending);

  if (kiku_pack_needs_folder (self->pack, get_paper (self), ending))
    kiku_compat_choose_folder (widget, _ ("Choose a Folder for the Pages"), on_place_chosen, ending,
                               g_free);
  else
    kiku_compat_choose_file (widget, _ ("Save Pages"), name, on_place_chosen, ending, g_free);
}

static void
kiku_print_dialog_dispose (GObject *object)
{
  KikuPrintDialog *self = KIKU_PRINT_DIALOG (object);

  if (self->saver != NULL) {
    g_signal_handlers_disconnect_by_data (self->options, self);
    g_signal_handlers_disconnect_by_data (self->builder, self);
    g_signal_handlers_disconnect_by_data (self->saver, self);
    kiku_pack_saver_stop (self->saver);
  }
  g_clear_handle_id (&self->slow_timer, g_source_remove);
  if (self->collection != NULL)
    g_signal_handlers_disconnect_by_data (self->collection, self);
  g_clear_object (&self->game);
  g_clear_object (&self->collection);
  g_clear_object (&self->shelf);
  g_clear_object (&self->builder);
  g_clear_object (&self->saver);
  g_clear_pointer (&self->pack, kiku_pack_unref);

  G_OBJECT_CLASS (kiku_print_dialog_parent_class)->dispose (object);
}

static void
kiku_print_dialog_class_init (KikuPrintDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kiku_print_dialog_dispose;

  g_type_ensure (KIKU_TYPE_PREVIEW);
  g_type_ensure (KIKU_TYPE_PRINT_OPTIONS);
  g_type_ensure (KIKU_TYPE_SPLIT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KIKU_RESOURCE ("print/kiku-print-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, controls);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, puzzles_tab);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, sides);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, layout_side);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, flaws);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, options);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, status);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, outputs);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, stop);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, resume);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, save_button);
  gtk_widget_class_bind_template_child (widget_class, KikuPrintDialog, save_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_toggled);
  gtk_widget_class_install_action (widget_class, "output.keep", NULL, on_keep);
  gtk_widget_class_install_action (widget_class, "output.print", NULL, on_print);
  gtk_widget_class_install_action (widget_class, "output.save", "s", on_save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "output.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "output.save",
                                       "s", ".pdf");
}

static void
kiku_print_dialog_init (KikuPrintDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kiku_menu_attach (self->save_button, self->save_menu, NULL);
  self->builder = kiku_pack_builder_new ();
  self->saver = kiku_pack_saver_new ();

  g_signal_connect_swapped (self->saver, "progressed", G_CALLBACK (update_bar), self);
  g_signal_connect_swapped (self->saver, "finished", G_CALLBACK (on_saved), self);
}

static void
present (KikuPrintDialog *self, GtkWidget *parent, const char *title)
{
  self->parent = parent;
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "output.keep", self->shelf != NULL);
  g_signal_connect_swapped (self->options, "changed", G_CALLBACK (on_options_changed), self);
  g_signal_connect_swapped (self->builder, "changed", G_CALLBACK (on_changed), self);
  on_options_changed (self);
  kiku_compat_present_dialog (parent, GTK_WIDGET (self), title, 880, 720);
}

void
kiku_print_dialog_present (GtkWidget *parent, KikuGame *game)
{
  KikuPrintDialog *self = g_object_new (KIKU_TYPE_PRINT_DIALOG, NULL);

  self->game = g_object_ref (game);
  kiku_print_options_set_game (self->options, game);
  kiku_pack_builder_set_game (self->builder, game);
  present (self, parent, _ ("Print Puzzle"));
}

/* A page of puzzles for the first look. */
static void
start_pack (KikuCollection *pack)
{
  g_autoptr (GPtrArray) order = kiku_order_new ();
  g_autoptr (KikuContents) contents = NULL;

  kiku_order_add_series (order, KIKU_KIND_CLASSIC, KIKU_LEVEL_EASY, kiku_choose_series (), 2);
  kiku_order_add_series (order, KIKU_KIND_CLASSIC, KIKU_LEVEL_MEDIUM, kiku_choose_series (), 2);
  contents = kiku_contents_new_for_order (order);
  kiku_collection_read (pack, contents);
}

void
kiku_print_dialog_present_pack (GtkWidget *parent, KikuStore *store)
{
  KikuPrintDialog *self = g_object_new (KIKU_TYPE_PRINT_DIALOG, NULL);
  gboolean is_new;

  self->shelf = g_object_ref (kiku_store_get_shelf (store));
  self->collection = g_object_ref (kiku_shelf_open_pack (self->shelf, &is_new));
  if (is_new)
    start_pack (self->collection);

  self->view = kiku_collection_view_new (store, self->collection);
  gtk_stack_add_child (self->sides, GTK_WIDGET (self->view));
  gtk_widget_set_visible (self->tabs, TRUE);
  gtk_toggle_button_set_active (self->puzzles_tab, TRUE);
  kiku_print_options_set_title (self->options, kiku_collection_get_title (self->collection));
  g_signal_connect_swapped (self->view, "activated", G_CALLBACK (on_puzzle_activated), self);
  g_signal_connect_swapped (self->collection, "changed", G_CALLBACK (on_puzzles_changed), self);
  on_puzzles_changed (self);
  present (self, parent, _ ("Print Puzzles"));
}

void
kiku_print_dialog_present_items (GtkWidget *parent,
                                 KikuCollection *collection,
                                 const GPtrArray *items)
{
  KikuPrintDialog *self = g_object_new (KIKU_TYPE_PRINT_DIALOG, NULL);

  self->collection = g_object_ref (collection);
  kiku_print_options_set_title (self->options, kiku_collection_get_title (collection));
  if (kiku_collection_get_layout (collection) != NULL)
    kiku_print_options_set_layout (self->options, kiku_collection_get_layout (collection));
  kiku_pack_builder_set_items (self->builder, items);
  present (self, parent, _ ("Print Puzzles"));
}
