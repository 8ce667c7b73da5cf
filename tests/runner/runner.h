// The protocol of docs/reference/protocol.md, through the C ABI. These files are both C99 and C++11.

#ifndef RUNNER_H
#define RUNNER_H

// Holds any line of the protocol, with its ending and a NUL.
#define LINE_SIZE 2048

// These are in protocol.c, which needs no C library.

// Where to put a request, without its line ending.
char *request_buffer(void);

// Answers the request in that buffer. The reply is valid until the next call.
const char *answer(void);

// These are in replay.c, which needs stdio. Each returns an exit status.

// Answers the lines of standard input.
int serve(void);

// Plays a vector file, and requires every key to have the same text, chances included.
int replay(const char *path);

#endif
