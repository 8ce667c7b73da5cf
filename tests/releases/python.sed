# Takes out of a release's Python tests what was never promised.

# The wording of messages and of repr. An exception must still have its type.
s/assertRaisesRegex\((\w+), r?".*"\)/assertRaises(\1)/
/assertIn\(.*str\(caught.exception\)\)/d
/assertEqual\(repr\(rules\), "/d

# Tests of the package's own metadata and source, which no script depends on.
s/def (test_the_distribution|test_the_package_calls_every_function_that_it_should)\(/def left_out_\1(/
