# Takes out of a release's C# tests what was never promised.

# The wording of messages. An exception must still have its type and its status.
/error.Message.Contains\(word\)/,+1d
/\.GetMessage\(\)/d

# The ABI and save versions, which rise. The rules version is still compared.
s/"[0-9]+ [0-9]+ ([0-9]+)", \$"\{VitalsLibrary.AbiVersion\} \{VitalsLibrary.SaveVersion\} /"\1", $"/
