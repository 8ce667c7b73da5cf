// The macros that well-known hosts give to ordinary words. Xlib's are the real ones. The others are stand-ins
// with the same names and numbers of arguments. The windows leg also tries the real windows.h.
#include <X11/Xlib.h>

// Unreal
#define check(condition) { if (!(condition)) __builtin_trap(); }
#define checkf(condition, ...) check(condition)
#define verify(condition) check(condition)
#define ensure(condition) (!!(condition))
#define TEXT(text) u##text
#define PI 3.14159f

// Arduino
#define bit(n) (1UL << (n))
#define abs(x) ((x) > 0 ? (x) : -(x))
#define round(x) ((long)((x) + 0.5))
#define constrain(x, low, high) min(max(x, low), high)
#define sq(x) ((x) * (x))
#define degrees(x) ((x) * 180 / PI)
#define radians(x) ((x) * PI / 180)
#define word(...) makeWord(__VA_ARGS__)
#define interrupts() sei()
#define F(text) (text)
#define DEFAULT 1
#define HIGH 1
#define LOW 0
#define INPUT 0
#define OUTPUT 1

// windows.h, whose min and max Arduino has too
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define near
#define far
#define small char
#define interface struct
#define IN
#define OUT
#define ERROR 0
#define DELETE 0x10000

// Qt
#define emit
#define signals public
#define slots
#define forever for (;;)
#define foreach(item, items) for (item : items)
