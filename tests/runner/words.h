// Reads and writes the words of the protocol, for protocol.c.

#ifndef WORDS_H
#define WORDS_H

#include "qud_vitals.h"
#include "runner.h"

// Reading the request.

static char request[LINE_SIZE], *unread;

// Cuts off and returns the text up to a separator.
static char *cut(char **text, char separator) {
    char *start = *text;
    while (**text && **text != separator) ++*text;
    if (**text) *(*text)++ = 0;
    return start;
}

static int same(const char *a, const char *b) {
    for (; *a && *a == *b; a++) b++;
    return *a == *b;
}

// A name and its number. A list of them ends with a null name.
typedef struct {
    const char *name;
    int32_t number;
} Word;

// Returns the number for a name, or -1 if the list lacks that name.
static int32_t number_of(const Word *list, const char *name) {
    for (; list->name; list++)
        if (same(list->name, name)) return list->number;
    return -1;
}

static uint64_t digits(const char *text, unsigned base, size_t most) {
    uint64_t value = 0;
    for (; *text && most--; text++) value = value * base + (unsigned)(*text <= '9' ? *text - '0' : *text - 'a' + 10);
    return value;
}

static int32_t decimal(const char *text) {
    const int64_t size = (int64_t)digits(text + (*text == '-'), 10, 10);
    return (int32_t)(*text == '-' ? -size : size);
}

static char *word(void) { return cut(&unread, ' '); }
static int32_t number(void) { return decimal(word()); }
static uint32_t count(void) { return (uint32_t)digits(word(), 10, 10); }
static uint64_t seed(void) { return digits(word(), 16, 16); }

typedef union {
    uint64_t bits;
    double value;
} Double;

static double real(void) {
    const Double both = {seed()};
    return both.value;
}

// Reads a list or some bytes. The word `-` is returned as an empty string.
static char *items(void) {
    char *text = word();
    return text + same(text, "-");
}

static uint32_t bits(const Word *names) {
    uint32_t set = 0;
    for (char *list = items(); *list;) set |= (uint32_t)number_of(names, cut(&list, ','));
    return set;
}

// Writing the reply.

static char reply[LINE_SIZE], *written;

static void put(const char *text) {
    while (*text) *written++ = *text++;
    *written = 0;
}

static void put_digits(uint64_t value, unsigned base, int at_least) {
    if (value >= base || at_least > 1) put_digits(value / base, base, at_least - 1);
    const char digit[] = {"0123456789abcdef"[value % base], 0};
    put(digit);
}

static void put_decimal(int64_t value) {
    put(value < 0 ? "-" : "");
    put_digits((uint64_t)(value < 0 ? -value : value), 10, 1);
}

static void key(const char *name) {
    put(written == reply ? "" : " ");
    put(name);
    put("=");
}

// Call this before each item of a list, and call end_list after the last.
static void item(void) { put(written[-1] == '=' ? "" : ","); }
static void end_list(void) { put(written[-1] == '=' ? "-" : ""); }

static void say(const char *name, int64_t value) {
    key(name);
    put_decimal(value);
}

static void say_wide(const char *name, uint64_t value) {
    key(name);
    put_digits(value, 16, 16);
}

static void say_never(const char *name) {
    key(name);
    put("never");
}

static void say_count(const char *name, int64_t value) {
    if (value == QV_NEVER) say_never(name);
    else say_wide(name, (uint64_t)value);
}

static void say_double(const char *name, double value) {
    Double both;
    both.value = value;
    if (both.bits == UINT64_C(0x7ff0000000000000)) say_never(name);
    else say_wide(name, both.bits);
}

static void say_names(const char *name, const Word *names, uint32_t set) {
    key(name);
    for (; names->name; names++)
        if (set & (uint32_t)names->number) item(), put(names->name);
    end_list();
}

#endif
