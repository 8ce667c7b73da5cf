// Feeds protocol.c from standard input or from a vector file.

#include "runner.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int read_line(char *line, FILE *file) {
    if (!fgets(line, LINE_SIZE, file)) return 0;
    line[strcspn(line, "\r\n")] = 0;
    return 1;
}

int serve(void) {
    while (read_line(request_buffer(), stdin))
        if (puts(answer()) < 0 || fflush(stdout)) return EXIT_FAILURE;
    return EXIT_SUCCESS;
}

static int word_size(const char *word) { return (int)strcspn(word, " "); }

static const char *next_word(const char *word) {
    word += word_size(word);
    return word + (*word == ' ');
}

// The word of a reply that has the same key as `wanted`, or "".
static const char *find(const char *reply, const char *wanted) {
    while (*reply && strncmp(reply, wanted, strcspn(wanted, "=") + 1)) reply = next_word(reply);
    return reply;
}

int replay(const char *path) {
    static char line[LINE_SIZE], name[128], request[128];
    const char *reply = "";
    unsigned number = 0, replies = 0;
    FILE *file = fopen(path, "rb");
    if (!file) return perror(path), EXIT_FAILURE;
    while (read_line(line, file)) {
        const char *text = next_word(line);
        number++;
        if (line[0] == '=') snprintf(name, sizeof name, "%.127s", text);
        if (line[0] == '>') {
            snprintf(request, sizeof request, "%.127s", text);
            strcpy(request_buffer(), text);
            reply = answer();
        }
        if (line[0] != '<') continue;
        for (const char *wanted = text; *wanted; wanted = next_word(wanted)) {
            const char *got = find(reply, wanted);
            if (word_size(got) == word_size(wanted) && !memcmp(got, wanted, (size_t)word_size(got))) continue;
            printf("%s:%u: in the case \"%s\", at `%s`: expected %.*s but got %.*s\n", path, number, name, request,
                   word_size(wanted), wanted, *got ? word_size(got) : LINE_SIZE, *got ? got : "no such key");
            return fclose(file), EXIT_FAILURE;
        }
        replies++;
    }
    printf("%u replies match\n", replies);
    return fclose(file) ? EXIT_FAILURE : EXIT_SUCCESS;
}
