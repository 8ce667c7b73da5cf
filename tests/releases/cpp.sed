# Takes out of a release's C++ tests what was never promised.

# The wording of messages.
/CHECK\(message\(/d
