// Maps the 32-bit DLL into a 32-bit Linux program, whose calling convention is the same, so that its code
// runs without a 32-bit wine. The linker is told each function's address, and IMAGE_BASE is the DLL's own.
#define _DEFAULT_SOURCE
#include <qud_vitals.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define REQUIRE(condition) ((condition) ? (void)0 : (fputs("dll32: not " #condition "\n", stderr), exit(1)))

// Of a section header and an import descriptor, in Microsoft's PE format.
typedef struct {
    uint32_t name[2], size, address, size_in_file, place_in_file, unused[4];
} Section;
typedef struct {
    uint32_t lookups, unused[3], addresses;
} Import;

static uint32_t provide(const char *name) {
    if (!strcmp(name, "memcmp")) return (uintptr_t)memcmp;
    if (!strcmp(name, "memcpy")) return (uintptr_t)memcpy;
    if (!strcmp(name, "memmove")) return (uintptr_t)memmove;
    REQUIRE(!strcmp(name, "memset"));
    return (uintptr_t)memset;
}

static void map(void) {
    static uint32_t file[1 << 16];
    FILE *dll = fopen(DLL, "rb");
    REQUIRE(dll && fread(file, 1, sizeof file, dll) && feof(dll));
    const uint32_t *header = file + file[15] / 4, *optional = header + 6;
    char *image = mmap((void *)IMAGE_BASE, optional[14], PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    REQUIRE(image == (char *)IMAGE_BASE);

    const Section *sections = (const Section *)(optional + (header[5] & 0xffff) / 4);
    for (const Section *section = sections; section < sections + (header[1] >> 16); section++)
        memcpy(image + section->address, (char *)file + section->place_in_file, section->size_in_file);
    for (const Import *import = (Import *)(image + optional[26]); import->addresses; import++)
        for (uint32_t *slot = (uint32_t *)(image + import->addresses); *slot; slot++) *slot = provide(image + *slot + 2);
}

// A 64-bit variable on the stack of a 32-bit Windows program is aligned to 4 bytes only.
static void answers_between_words(void) {
    __attribute__((aligned(8))) uint32_t words[3] = {0, 7, 7};
    QvCreature creature;
    REQUIRE(qv_creature_init(&creature, qv_rules_classic(), 7, QV_ANATOMY_HUMANOID) == QV_OK);
    int64_t *turns = (int64_t *)(words + 1);
    REQUIRE(qv_outlook_level(&creature, qv_rules_classic(), QV_IN_TURNS, QV_LEVEL_THIRSTY, turns) == QV_OK);
    REQUIRE(words[1] == 500 && words[2] == 0); // From 30,000 water to 20,000, at 20 a turn.
}

__attribute__((constructor)) static void start(void) {
    map();
    answers_between_words();
}
