/* Turns a conflict into a clause. Each literal of the present level is replaced by its reason, the
 * latest first, until one is left: the first unique implication point. Literals that follow from
 * the others are then dropped (Sorensson and Biere, 2009). */
#include "exact/learning/sat/parts.h"

enum { IN_CLAUSE = 1, FOLLOWS = 2, DOES_NOT_FOLLOW = 4, LEVEL_IN_CLAUSE = 8 };

/* How deep the search for a literal's reasons goes, and so the recursion. */
enum { MOST_DEPTH = 3 };

/* Appends the false literals that forced `literal` to `reason`. */
static void explain(wn_sat *sat, wn_literal literal, wn_cause cause, int32_t place) {
    WN_ASSERT(cause.kind != WN_BY_GUESS);
    wn_literals *reason = &sat->reason;
    int32_t before = reason->count;
    if (cause.kind >= 0) {
        wn_add_literal(reason, wn_not(cause.kind));
        wn_add_literal(reason, wn_not(cause.data));
    } else if (cause.kind == WN_BY_CLAUSE) {
        wn_clause *clause = wn_clause_at(sat, cause.data);
        WN_ASSERT(clause->literals[0] == literal);
        for (int32_t i = 1; i < clause->size; i++) wn_add_literal(reason, clause->literals[i]);
    } else {
        sat->theory->explain(sat->context, literal, cause, place, reason);
    }
    for (int32_t i = before; i < reason->count; i++)
        WN_ASSERT(wn_sat_was_false(sat, reason->items[i], place));
    sat->steps += 6 + 2 * (uint64_t)(reason->count - before);
}

static void explain_true(wn_sat *sat, wn_literal literal) {
    const wn_assignment *assignment = &sat->assignments[wn_variable_of(literal)];
    explain(sat, literal, assignment->cause, assignment->place);
}

int32_t wn_explain_conflict(wn_sat *sat) {
    sat->reason.count = 0;
    explain(sat, sat->failed, sat->failed_cause, sat->trail.count);
    wn_add_literal(&sat->reason, sat->failed);
    int32_t level = 0;
    for (int32_t i = 0; i < sat->reason.count; i++)
        level = (int32_t)wn_max(level, wn_level_of(sat, sat->reason.items[i]));
    return level;
}

/* `marks` is indexed by variable, and for LEVEL_IN_CLAUSE by level. */
static void mark(wn_sat *sat, int32_t index, uint8_t flag) {
    if (!sat->marks[index]) wn_add_literal(&sat->marked, index);
    sat->marks[index] |= flag;
}

/* Whether a false literal is forced by those of the clause. */
// NOLINTNEXTLINE(misc-no-recursion): at most MOST_DEPTH deep
static bool follows(wn_sat *sat, wn_literal literal, int depth) {
    int32_t variable = wn_variable_of(literal);
    const wn_assignment *assignment = &sat->assignments[variable];
    uint8_t marks = sat->marks[variable];
    if (assignment->level == 0 || (marks & FOLLOWS) || (depth && (marks & IN_CLAUSE))) return true;
    if ((marks & DOES_NOT_FOLLOW) || assignment->cause.kind == WN_BY_GUESS ||
        !(sat->marks[assignment->level] & LEVEL_IN_CLAUSE) || depth > MOST_DEPTH ||
        sat->reason.count > sat->variables)
        return false;
    int32_t first = sat->reason.count;
    explain_true(sat, wn_not(literal));
    bool all_follow = true;
    for (int32_t i = first; all_follow && i < sat->reason.count; i++)
        all_follow = follows(sat, sat->reason.items[i], depth + 1);
    sat->reason.count = first;
    mark(sat, variable, all_follow ? FOLLOWS : DOES_NOT_FOLLOW);
    return all_follow;
}

/* Leaves the literal of the highest level second. */
static void minimise(wn_sat *sat) {
    wn_literal *literals = sat->learned.items;
    int32_t kept = 1;
    sat->reason.count = 0;
    for (int32_t i = 1; i < sat->learned.count; i++) {
        wn_literal literal = literals[i];
        if (follows(sat, literal, 0)) continue;
        literals[kept] = literal;
        if (wn_level_of(sat, literal) > wn_level_of(sat, literals[1])) {
            literals[kept] = literals[1];
            literals[1] = literal;
        }
        kept++;
    }
    sat->learned.count = kept;
}

int32_t wn_analyse_conflict(wn_sat *sat) {
    int32_t glue = 1;
    int32_t unresolved = 0;
    int32_t place = sat->trail.count;
    if (sat->failed_cause.kind == WN_BY_CLAUSE)
        wn_clause_at(sat, sat->failed_cause.data)->was_used = true;
    sat->learned.count = 1;
    for (;;) {
        for (int32_t i = 0; i < sat->reason.count; i++) {
            wn_literal literal = sat->reason.items[i];
            int32_t variable = wn_variable_of(literal);
            int32_t level = wn_level_of(sat, literal);
            if (level == 0 || (sat->marks[variable] & IN_CLAUSE)) continue;
            mark(sat, variable, IN_CLAUSE);
            wn_order_bump(sat, variable);
            if (level == sat->level) {
                unresolved++;
                continue;
            }
            wn_add_literal(&sat->learned, literal);
            glue += !(sat->marks[level] & LEVEL_IN_CLAUSE);
            mark(sat, level, LEVEL_IN_CLAUSE);
        }
        do place--;
        while (!(sat->marks[wn_variable_of(sat->trail.items[place])] & IN_CLAUSE));
        if (--unresolved == 0) break;
        wn_cause cause = sat->assignments[wn_variable_of(sat->trail.items[place])].cause;
        if (cause.kind == WN_BY_CLAUSE) wn_clause_at(sat, cause.data)->was_used = true;
        sat->reason.count = 0;
        explain_true(sat, sat->trail.items[place]);
    }
    sat->learned.items[0] = wn_not(sat->trail.items[place]);
    minimise(sat);
    while (sat->marked.count) sat->marks[sat->marked.items[--sat->marked.count]] = 0;
    wn_order_decay(sat);
    return glue;
}
