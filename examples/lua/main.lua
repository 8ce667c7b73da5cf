-- Usage: luajit main.lua [SAVE]
-- A pilgrim walks until a lost part grows back, and is then saved to pilgrim.sav and loaded again.
-- The pilgrim comes from the file SAVE, or is new if you name no file.
local ffi = require("ffi")
local bit = require("bit")
local qv = require("qud_vitals")

-- These are the library's folders in an SDK and in a checkout. Your game would name its own copy.
local places = "../../lib/lib?.so;../../lib/lib?.dylib;../../bin/?.dll;"
  .. "../../target/release/lib?.so;../../target/release/lib?.dylib;../../target/release/?.dll"
ffi.cdef(qv.declarations)
local lib = ffi.load(package.searchpath("qud_vitals", places) or "qud_vitals")
assert(lib.qv_abi_version() >= qv.ABI_VERSION, "the library is older than qud_vitals.lua")
local rules = lib.qv_rules_classic()

---@param status integer
local function must(status)
  if status ~= qv.OK then
    error(ffi.string(lib.qv_status_message(status)), 2)
  end
end

---@return ffi.cdata*
local function new_pilgrim()
  local creature = ffi.new("QvCreature")
  must(lib.qv_creature_init(creature, rules, 7, qv.ANATOMY_HUMANOID))
  must(lib.qv_creature_set(creature, rules, qv.FIELD_REGENERATION, 5))
  must(lib.qv_creature_set(creature, rules, qv.FIELD_DRAMS, 40))
  must(lib.qv_creature_damage(creature, rules, 950, nil))
  must(lib.qv_creature_sever(creature, rules, qv.PART_LEFT_ARM, nil))
  return creature
end

---@param creature ffi.cdata*
---@param path string
local function save(creature, path)
  local bytes, size = ffi.new("uint8_t[?]", qv.MAX_SAVE_SIZE), ffi.new("size_t[1]")
  must(lib.qv_creature_save(creature, bytes, qv.MAX_SAVE_SIZE, size))
  local file = assert(io.open(path, "wb"))
  assert(file:write(ffi.string(bytes, size[0])))
  assert(file:close())
end

---@param path string
---@return ffi.cdata*
local function load(path)
  local file = assert(io.open(path, "rb"))
  local bytes = assert(file:read("*a"))
  file:close()
  local creature = ffi.new("QvCreature")
  must(lib.qv_creature_load(creature, bytes, #bytes))
  return creature
end

---@param label string
---@param creature ffi.cdata*
local function show(label, creature)
  local view, fingerprint = ffi.new("QvView"), ffi.new("uint64_t[1]")
  must(lib.qv_creature_view(creature, rules, view))
  must(lib.qv_creature_fingerprint(creature, fingerprint))
  local level = ffi.string(lib.qv_level_name(view.level, view.flags))
  local line = "%s: %s, %.2f HP, %d drams, fingerprint %s"
  print(line:format(label, level, view.hp_centi / 100, view.drams, bit.tohex(fingerprint[0])))
end

local pilgrim = arg[1] and load(arg[1]) or new_pilgrim()
show("start", pilgrim)

local report = ffi.new("QvReport")
must(lib.qv_creature_pass(pilgrim, rules, 10000, qv.EVENT_REGROWN, report))
show(report.turns .. " turns later", pilgrim)

save(pilgrim, "pilgrim.sav")
show("loaded", load("pilgrim.sav"))
