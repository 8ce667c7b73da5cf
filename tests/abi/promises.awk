# Reads a released header, and writes C that compiles only if the present header keeps its promises,
# and links only if the library has all its functions. old.h is the released header with Old, OLD_
# or old_ before each name.
function promise(condition, what) { printf "_Static_assert(%s, \"%s changed\");\n", condition, what }

BEGIN { print "#include <qud_vitals.h>\n#include \"old.h\"" }
/^ *\/\// { next }

$1 == "#define" && $2 ~ /^QV_/ { promise($2 ($2 == "QV_ABI_VERSION" ? " >= " : " == ") "OLD_" $2, $2) }

# C allows a second typedef only if it is of the same type.
/^typedef .*;$/ { print; next }

/^typedef struct / {
    type = $3
    promise("sizeof(" type ") == sizeof(Old" type ") && _Alignof(" type ") == _Alignof(Old" type ")", "size of " type)
    next
}
/^}/ { type = "" }
type && /;$/ && !/ reserved\[/ {
    field = $2
    sub(/[[;].*/, "", field)
    promise("offsetof(" type ", " field ") == offsetof(Old" type ", " field ")", "offset of " type "." field)
    promise("__builtin_types_compatible_p(__typeof__((" type "){0}." field "), __typeof__((Old" type "){0}." field "))",
        "type of " type "." field)
}

# A use of each function, which must be declared, and then its old prototype, which must agree.
match($0, /qv_[a-z_]+\(/) {
    name = substr($0, RSTART, RLENGTH - 1)
    print "void (*const uses_" name ")(void) = (void (*)(void))" name ";"
    in_prototype = 1
}
in_prototype { print; in_prototype = !/;$/ }
