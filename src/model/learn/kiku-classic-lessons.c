/* The lessons that serve every kind, from the rules up. */

#include "config.h"

#include <glib/gi18n.h>

#include "model/learn/kiku-lesson.h"

const KikuLesson kiku_classic_lessons[] = {
  {
      "last-digit",
      N_ ("Every row, column and box holds each digit from 1 to 9 once. These are the houses. When "
          "a house has one empty cell, the digit that it lacks goes there."),
      N_ ("Look for a row, column or box that is nearly full, and count from 1 to find what is "
          "missing."),
      N_ ("Full House, Open Single"),
      .chapter = N_ ("First Steps"),
      .technique = "hidden-single",
      .title = N_ ("Last Digit"),
      .focus = KIKU_FOCUS_LAST_CELL,
      .is_bare = TRUE,
  },
  {
      "hidden-single",
      N_ ("Every house needs every digit. If all but one of its empty cells see a digit already, "
          "in their row, column or box, that digit goes in the cell that is left."),
      N_ ("Pick a digit that is often on the board. Follow its rows and columns into a box that "
          "lacks it, and see which cells stay free. Then try rows and columns in the same way."),
      N_ ("Cross-Hatching, Pinned Digit"),
      .focus = KIKU_FOCUS_NOT_LAST_CELL,
      .is_bare = TRUE,
  },
  {
      "naked-single",
      N_ ("The digits that a cell could still hold are its candidates, which you write small, as "
          "notes. A cell that sees eight different digits has one candidate left, so that is its "
          "digit."),
      N_ ("Try cells where a well-filled row, column and box meet. With notes, look for a cell "
          "that has just one."),
      N_ ("Sole Candidate, Forced Digit"),
  },
  {
      "pointing",
      N_ ("If all of a digit’s places in a box lie in one row or column, the digit must go in that "
          "part of the line. So it cannot go in the rest of the line."),
      N_ ("Take one digit through the boxes. Two or three of its notes in a line point out of "
          "their box, at the notes to remove."),
      N_ ("Pointing Pair, Pointing Triple, Locked Candidates Type 1"),
      .chapter = N_ ("Boxes and Lines"),
  },
  {
      "claiming",
      N_ ("If all of a digit’s places in a row or column lie in one box, the line claims that "
          "box’s digit. So it cannot go in the rest of the box."),
      N_ ("Take one digit through the rows and columns, and look for a line where its notes keep "
          "to one box."),
      N_ ("Box/Line Reduction, Locked Candidates Type 2"),
  },
  {
      "naked-pair",
      N_ ("Two cells of a house with the same two candidates, and no others, use up both digits "
          "between them. No other cell of that house can have either."),
      N_ ("Look for twins among the cells with two notes. Twins that share a line and a box clear "
          "both."),
      N_ ("Naked Twins, Locked Pair"),
      .chapter = N_ ("Pairs, Triples and Quads"),
  },
  {
      "hidden-pair",
      N_ ("If two digits have the same two places in a house, and no others, they fill those "
          "cells. Any other candidates there can go."),
      N_ ("In one house, find the digits that have just two places, and compare those places."),
      N_ ("Hidden Twins"),
  },
  {
      "naked-triple",
      N_ ("Three cells of a house with only three candidates between them use up all three digits. "
          "No other cell of that house can have them."),
      N_ ("Look at the cells with two or three notes. None needs all three digits: 12, 23 and 13 "
          "make a triple."),
      N_ ("Naked Triplet, Locked Triple"),
  },
  {
      "hidden-triple",
      N_ ("If three digits have only three places between them in a house, they fill those cells. "
          "Any other candidates there can go."),
      N_ ("In a house with many empty cells, list the digits with two or three places, and look "
          "for three that keep to the same cells."),
      N_ ("Hidden Triplet"),
  },
  {
      "naked-quad",
      N_ ("Four cells of a house with only four candidates between them use up all four digits. No "
          "other cell of that house can have them."),
      N_ ("In a house with many empty cells, start from those with the fewest notes, and add cells "
          "that bring no fifth digit."),
      N_ ("Naked Quadruple"),
  },
  {
      "hidden-quad",
      N_ ("If four digits have only four places between them in a house, they fill those cells. "
          "Any other candidates there can go."),
      N_ ("Try a house that is all empty. Set aside the digits with five or more places, and see "
          "whether four of the rest keep together."),
      N_ ("Hidden Quadruple"),
  },
  {
      "x-wing",
      N_ ("Two rows have a digit only in the same two columns. Whichever way round it goes, those "
          "rows supply it to both columns, so it can go nowhere else in them. Rows and columns can "
          "swap parts."),
      N_ ("Filter one digit, and look for two lines with two places each that form a rectangle."),
      .chapter = N_ ("Patterns of One Digit"),
  },
  {
      "skyscraper",
      N_ ("Two parallel lines each have two places for a digit. One place of each is level with "
          "the other, so at most one of those is right. Then one of the two far ends is, and a "
          "cell that sees both cannot have the digit."),
      N_ ("Filter one digit, and look for an X-Wing with one corner out of line."),
      N_ ("Sashimi X-Wing"),
  },
  {
      "two-string-kite",
      N_ ("A row and a column each have two places for a digit, and one place of each lies in the "
          "same box. At most one of those is right, so one of the far ends is. The cell that sees "
          "both far ends cannot have the digit."),
      N_ ("Filter one digit. From a box, follow one string along a row and one along a column, and "
          "see where their ends cross."),
      N_ ("Kite"),
  },
  {
      "turbot-fish",
      N_ ("Two houses each have two places for a digit, and one place of the first sees one of the "
          "second. Those cannot both be right, so one of the far ends is. A cell that sees both "
          "far ends cannot have the digit."),
      N_ ("Filter one digit, and start from a box with two places. Look for a line with two "
          "places, one of which sees one in the box."),
      N_ ("Crane"),
  },
  {
      "swordfish",
      N_ ("Three rows have a digit only in the same three columns. They supply it to all three, so "
          "it can go nowhere else in those columns. Rows and columns can swap parts."),
      N_ ("Filter one digit, and compare the lines that have two or three places. A line need not "
          "use all three."),
  },
  {
      "empty-rectangle",
      N_ ("A box has a digit only in one row and one column, like a cross. If a cell on one arm’s "
          "line had the digit, the box would push it onto the other arm. With a line that has just "
          "two places, that can leave the line with none."),
      N_ ("Filter one digit, and find a box whose places make an L, a T or a cross. Follow one arm "
          "to a line with two places. Remove the digit where that line’s far end meets the other "
          "arm."),
      N_ ("Hinge"),
  },
  {
      "xy-wing",
      N_ ("A cell with the candidates X and Y sees one with X and Z, and one with Y and Z. "
          "Whichever digit the first takes, one of the other two becomes Z. A cell that sees both "
          "of them cannot be Z."),
      N_ ("Light the cells with two notes. Look for three that share three digits, like a naked "
          "triple bent round a corner."),
      N_ ("Y-Wing, Bent Triple"),
      .chapter = N_ ("Wings"),
  },
  {
      "xyz-wing",
      N_ ("A cell with the candidates X, Y and Z sees one with X and Z, and one with Y and Z. One "
          "of the three must be Z, so a cell that sees all three cannot be."),
      N_ ("Start from a cell with three notes. Look for one partner in its box and another in its "
          "row or column."),
      N_ ("Bent Triple"),
  },
  {
      "w-wing",
      N_ ("Two cells have just X and Y. If both were X, some house would have no place left for X. "
          "So one of them is Y, and a cell that sees both cannot be."),
      N_ ("Find twins that do not see each other. Then look for a house with two places for one of "
          "their digits, where each place sees one twin."),
      N_ ("Semi-Remote Pair"),
  },
  {
      "wxyz-wing",
      N_ ("Four cells have four candidates between them. Three of the digits can each appear only "
          "once there, because their places all see one another. So the fourth is needed, and a "
          "cell that sees all its places cannot have it."),
      N_ ("Look for three cells of a house with four digits, and a cell outside it with just two "
          "of those."),
      N_ ("Bent Quad"),
  },
  {
      "unique-rectangle",
      N_ ("Four cells in two rows, two columns and two boxes cannot all be left with the same two "
          "digits: they could swap, and the puzzle would have two solutions. Whatever would lead "
          "to that is wrong."),
      N_ ("Find twins in a row or column, and two cells opposite them that have both digits too. "
          "If only one corner has other notes, it must take one of those. If two have, one of them "
          "must: see what that rules out, in them or in cells that see both."),
      N_ ("Deadly Pattern, Uniqueness Test"),
      .chapter = N_ ("Only One Solution"),
  },
  {
      "hidden-rectangle",
      N_ ("Four cells in two boxes all have X and Y, and one has nothing else. If the opposite "
          "corner’s row and column have X only in the rectangle, a Y in that corner would force a "
          "pattern that can swap. So it is not Y."),
      N_ ("From a cell with two notes, find a rectangle that has both all round. Count each "
          "digit’s places in the far corner’s row and column."),
      N_ ("Hidden Unique Rectangle"),
  },
  {
      "avoidable-rectangle",
      N_ ("Digits that you wrote can swap too; only givens cannot. If they make two or three "
          "corners of a rectangle in two boxes, the rest must not complete a pattern of just two "
          "digits."),
      N_ ("Look for three digits of your own that read X, Y, X round a rectangle. The fourth "
          "corner cannot be Y."),
  },
  {
      "bug",
      N_ ("If every empty cell had two candidates, and every digit two places in each house, the "
          "puzzle could not have just one solution. Where one cell with three candidates is all "
          "that prevents this, it takes the odd one out."),
      N_ ("Near the end, find the only cell with three notes. Its digit is the one noted three "
          "times in its row, so the other two can go."),
      N_ ("Bivalue Universal Grave"),
  },
  {
      "remote-pair",
      N_ ("Cells with the same two candidates, each seeing the next, take the two digits in turn. "
          "Two that are an odd number of steps apart hold both digits, so a cell that sees both "
          "can have neither."),
      N_ ("Light the cells with two notes, and look for four or more alike. Colour them in turn."),
      N_ ("Remote Pairs"),
      .chapter = N_ ("Colouring"),
  },
  {
      "simple-coloring",
      N_ ("Where a house has two places for a digit, just one is right. Colour such places in "
          "turn, from house to house: all of one colour are right. A cell that sees both colours "
          "cannot have the digit, and a colour that sees itself is wrong."),
      N_ ("Filter one digit, and use two colours on the houses with two places for as far as they "
          "connect."),
      N_ ("Singles Chain, Colour Trap, Colour Wrap"),
  },
  {
      "multi-coloring",
      N_ ("Colour two separate groups of one digit’s places. If a colour of one sees a colour of "
          "the other, they cannot both be right, so one of their opposites is. A cell that sees "
          "both opposites cannot have the digit."),
      N_ ("When simple colouring gives nothing, start a second group in two new colours."),
      N_ ("Colour Wing"),
  },
  {
      "3d-medusa",
      N_ ("Colour candidates instead of cells. Go on through houses with two places for a digit, "
          "and through cells with two candidates. All of one colour are right, so a candidate that "
          "clashes with both colours is wrong, and so is a colour that clashes with itself."),
      N_ ("Start where cells with two notes are thick. In Colours, Ctrl with a digit colours that "
          "note."),
      N_ ("Advanced Colouring"),
  },
  {
      "jellyfish",
      N_ ("Four rows have a digit only in the same four columns. They supply it to all four, so it "
          "can go nowhere else in those columns. Rows and columns can swap parts."),
      N_ ("Filter a digit that is hardly placed yet, and compare the lines that have four places "
          "or fewer."),
      .chapter = N_ ("Bigger Fish"),
  },
  {
      "finned-x-wing",
      N_ ("An X-Wing is spoilt by extra places in one box, called its fin. Either the fin has the "
          "digit or the X-Wing holds. So remove only what the X-Wing would, among the cells that "
          "see the whole fin."),
      N_ ("Filter one digit, and look for an X-Wing that is smudged at one corner. The removals "
          "are in that corner’s box."),
      N_ ("Sashimi X-Wing, when the corner itself is missing"),
  },
  {
      "finned-swordfish",
      N_ ("A Swordfish is spoilt by a fin of extra places in one box. Either the fin has the digit "
          "or the fish holds. So remove what the fish would, within the fin’s box."),
      N_ ("Filter one digit. Look for three lines that would keep to three crossing lines, but for "
          "one box."),
      N_ ("Sashimi Swordfish, when a corner is missing"),
  },
  {
      "finned-jellyfish",
      N_ ("A Jellyfish is spoilt by a fin of extra places in one box. Either the fin has the digit "
          "or the fish holds. So remove what the fish would, within the fin’s box."),
      N_ ("Filter one digit. Look for four lines that would keep to four crossing lines, but for "
          "one box."),
      N_ ("Sashimi Jellyfish, when a corner is missing"),
  },
  {
      "franken-fish",
      N_ ("A fish can use boxes as well as lines. If all of a digit’s places in some houses are "
          "covered by as many other houses, the digit can go nowhere else in those. With a fin, a "
          "removal must see it too."),
      N_ ("Filter one digit. Take a fish that nearly works, and swap one of its lines for a box."),
  },
  {
      "x-chain",
      N_ ("Two candidates have a strong link if one must be right, and a weak link if they cannot "
          "both be. Follow one digit by strong and weak links in turn, with a strong one at each "
          "end. One of the ends is right, so a cell that sees both cannot have the digit."),
      N_ ("Filter one digit. Houses with two places are the strong links; join them wherever their "
          "ends see each other."),
      N_ ("X-Cycle, Fishy Cycle"),
      .chapter = N_ ("Chains"),
  },
  {
      "xy-chain",
      N_ ("Follow cells with two candidates, each seeing the next. If the first is not Z, each "
          "forces the next, until the last is Z. So one of the ends is Z, and a cell that sees "
          "both cannot be."),
      N_ ("Light the cells with two notes. Pick a note, suppose that it is wrong, and follow on "
          "until the same digit comes out right."),
      N_ ("Y-Cycle, Bivalue Chain"),
  },
  {
      "aic",
      N_ ("A chain may change digit inside a cell, and mix both kinds of strong link: a house with "
          "two places, and a cell with two candidates. One of its ends is right, so whatever "
          "clashes with both is wrong."),
      N_ ("Suppose that a note is wrong, and follow on: wrong, right, wrong, right. At each right "
          "one, look for a note that clashes with both it and the first."),
      N_ ("AIC"),
  },
  {
      "nice-loop",
      N_ ("When a chain closes on itself, every second candidate round it is right. Each weak link "
          "then has one right end, so whatever clashes with both ends of any link is wrong. If two "
          "strong links meet instead, the candidate between them is right."),
      N_ ("Follow a chain until its end clashes with its start. Then check every weak link, within "
          "cells as well as between them."),
      N_ ("Continuous Loop, Discontinuous Loop, AIC Ring"),
  },
  {
      "grouped-aic",
      N_ ("A digit’s places where a box and a line cross can act as one link of a chain: either "
          "the group has the digit or it does not. An almost locked set can be a link too."),
      N_ ("When a chain stops at a house with three places, see whether two of them share a box "
          "and a line."),
      N_ ("Grouped AIC, Grouped Nice Loop"),
  },
  {
      "als-xz",
      N_ ("An almost locked set is some cells of a house with one more candidate than cells. Take "
          "two that share X and Z, where all their Xs see each other. Only one can have X, so the "
          "other needs Z. A cell that sees every Z in both cannot be Z."),
      N_ ("A cell with two notes is the smallest set. Start from one, and look for a larger set "
          "nearby with both of its digits."),
      N_ ("Almost Locked Sets"),
      .chapter = N_ ("Almost Locked Sets"),
  },
  {
      "sue-de-coq",
      N_ ("Cells where a line crosses a box have too many candidates to lock. Cells elsewhere in "
          "the line take some of those digits, and cells elsewhere in the box take others, until "
          "there are as many cells as digits. Each digit is then used once, and can go from the "
          "rest of its house."),
      N_ ("Look for two cells with four digits where a line crosses a box. Find a cell with two of "
          "them in the line, and one with the other two in the box."),
      N_ ("Two-Sector Disjoint Subsets"),
  },
  {
      "als-xy-wing",
      N_ ("This is an XY-Wing made of almost locked sets. The middle set can do without only one "
          "digit, so it takes a digit from one of the outer sets, which then needs Z. A cell that "
          "sees every Z in both cannot be Z."),
      N_ ("Look for an XY-Wing that nearly works, and grow one of its cells into a set."),
  },
  {
      "als-chain",
      N_ ("Almost locked sets can be chained like cells with two candidates. A set that loses one "
          "digit needs all its others, and takes one from the next set. If both ends have Z, a "
          "cell that sees all those Zs cannot be Z."),
      N_ ("Follow an XY-Chain. Where it stops, look for a set that would be locked by losing that "
          "digit."),
      N_ ("ALS-XY-Chain"),
  },
  {
      "death-blossom",
      N_ ("Each candidate of one cell, the stem, would lock a different almost locked set, a "
          "petal. If every petal has Z, one of them needs it, and a cell that sees all their Zs "
          "cannot be Z."),
      N_ ("Take a cell with three notes. For each, look for a set in which it sees every place of "
          "that digit."),
  },
  {
      "pattern-overlay",
      N_ ("A digit’s nine cells must take one of each row, column and box. List every way that is "
          "left to do so. A place that none uses is wrong, and a place that all use is right."),
      N_ ("Filter a digit with few places. Begin with the house that has fewest, and try each in "
          "turn."),
      N_ ("Templates, Nishio"),
      .chapter = N_ ("Last Resorts"),
  },
  {
      "forcing-chain",
      N_ ("Try every candidate of a cell, or every place of a digit in a house, and follow each. "
          "What they all lead to must be true."),
      N_ ("There is no pattern to spot. Start from a cell with two or three notes, and give each "
          "its own colour."),
      N_ ("Cell Forcing Chain, Unit Forcing Chain, Kraken"),
      .stand_in = "xy-chain",
  },
  {
      "trial",
      N_ ("Suppose that a candidate is right, and play on. If that breaks a rule, it was wrong."),
      N_ ("There is no pattern to spot. Set a bookmark, and try a cell with two notes that sees "
          "many others like it."),
      N_ ("Bifurcation, Ariadne’s Thread, Guessing"),
      .stand_in = "xy-wing",
  },
  { NULL },
};
