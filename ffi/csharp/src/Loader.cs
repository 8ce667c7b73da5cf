// Opens the library and looks up its functions by hand. DllImport alone would fail for a mod that was
// loaded from bytes. It would also make two mods share whichever copy of the library was loaded first.
static class Loader
{
    static readonly object Gate = new object();
    static readonly bool OnWindows = RuntimeInformation.IsOSPlatform(OSPlatform.Windows);
    static readonly bool OnMac = RuntimeInformation.IsOSPlatform(OSPlatform.OSX);
    static volatile Native loaded;

    internal static Native Api => loaded ?? Load(null);

    static string FileName => OnWindows ? "qud_vitals.dll" : OnMac ? "libqud_vitals.dylib" : "libqud_vitals.so";

    // The folder in which NuGet keeps the library for this process. The macOS library serves both processors.
    static string RuntimeFolder => Path.Combine("runtimes",
        OnMac ? "osx" : (OnWindows ? "win-" : "linux-") + RuntimeInformation.ProcessArchitecture.ToString().ToLowerInvariant(),
        "native");

    internal static Native Load(string folder)
    {
        lock (Gate) return loaded ?? (loaded = folder == null ? Find() : OpenAt(PathIn(folder), ""));
    }

    // Finds the library if no folder was named.
    static Native Find()
    {
        const string advice = " To name its folder, call VitalsLibrary.Load before anything else.";
#if !NET5_0_OR_GREATER
        // Only .NET itself looks in the runtimes folder that NuGet leaves beside a program.
        string packaged = PathIn(AppDomain.CurrentDomain.BaseDirectory ?? "");
        if (File.Exists(packaged)) return OpenAt(packaged, advice);
#endif
        IntPtr inside;
        try
        {
            inside = qv_rules_classic();
        }
        catch (Exception error) when (error is TypeLoadException || error is BadImageFormatException)
        {
            throw Failure(FileName, "DllImport found none that it could use: " + error.Message, advice);
        }
        return OpenAt(PathAround(inside), advice);
    }

    // Calling this makes the runtime search for the library, with any help that an engine gives it. The
    // result is an address inside the library that it found.
    [DllImport("qud_vitals", CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
    static extern IntPtr qv_rules_classic();

    static string PathIn(string folder)
    {
        string path = Path.Combine(folder, RuntimeFolder, FileName);
        return Path.GetFullPath(File.Exists(path) ? path : Path.Combine(folder, FileName));
    }

    static Native OpenAt(string path, string advice)
    {
        IntPtr library = Open(path, out string reason);
        return library != IntPtr.Zero ? Bind(library, path, advice) : throw Failure(path, reason, advice);
    }

    static Native Bind(IntPtr library, string path, string advice)
    {
        try
        {
            return new Native(name => Symbol(library, name));
        }
        catch (NotSupportedException unfit)
        {
            Close(library);
            throw Failure(path, unfit.Message, advice);
        }
    }

    static DllNotFoundException Failure(string path, string reason, string advice) => new DllNotFoundException(
        $"Cannot load {path} into this {RuntimeInformation.ProcessArchitecture} process: "
        + $"{reason?.TrimEnd('.', ' ', '\r', '\n')}.{advice}");

    static IntPtr Open(string path, out string reason)
    {
        IntPtr library;
        if (OnWindows)
        {
            library = Windows.LoadLibraryExW(path, IntPtr.Zero, Windows.LOAD_WITH_ALTERED_SEARCH_PATH);
            int code = Marshal.GetLastWin32Error();
            reason = $"error {code}, {new Win32Exception(code).Message}";
            return library;
        }
        byte[] utf8 = Encoding.UTF8.GetBytes(path + "\0");
        // Binding dlerror clears the error that it would report, so call it once before dlopen.
        Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
        library = OnMac ? Mac.dlopen(utf8, Mac.RTLD_NOW_LOCAL) : Linux.dlopen(utf8, Linux.RTLD_NOW_LOCAL);
        reason = Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
        return library;
    }

    // The path of the loaded library that holds an address.
    static string PathAround(IntPtr address)
    {
        if (OnWindows)
        {
            var path = new StringBuilder(Windows.LongestPath);
            Windows.GetModuleHandleExW(Windows.FROM_ADDRESS_UNCOUNTED, address, out IntPtr library);
            Windows.GetModuleFileNameW(library, path, path.Capacity);
            return path.ToString();
        }
        var info = new IntPtr[4]; // This is a Dl_info, which starts with the path.
        int found = OnMac ? Mac.dladdr(address, info) : Linux.dladdr(address, info);
        return found != 0 ? Marshal.PtrToStringAnsi(info[0]) : FileName;
    }

    static IntPtr Symbol(IntPtr library, string name) =>
        OnWindows ? Windows.GetProcAddress(library, name)
        : OnMac ? Mac.dlsym(library, name)
        : Linux.dlsym(library, name);

    static int Close(IntPtr library) =>
        OnWindows ? Windows.FreeLibrary(library) : OnMac ? Mac.dlclose(library) : Linux.dlclose(library);

    static class Windows
    {
        internal const uint LOAD_WITH_ALTERED_SEARCH_PATH = 8, FROM_ADDRESS_UNCOUNTED = 4 | 2;
        internal const int LongestPath = 32768;
        [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
        internal static extern IntPtr LoadLibraryExW(string path, IntPtr file, uint flags);
        [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true)]
        internal static extern int GetModuleFileNameW(IntPtr library, StringBuilder path, int size);
        [DllImport("kernel32")] internal static extern int GetModuleHandleExW(uint flags, IntPtr at, out IntPtr library);
        [DllImport("kernel32")] internal static extern IntPtr GetProcAddress(IntPtr library, string name);
        [DllImport("kernel32")] internal static extern int FreeLibrary(IntPtr library);
    }

    static class Linux
    {
        internal const int RTLD_NOW_LOCAL = 2;
        const string Dl = "libdl.so.2";
        [DllImport(Dl)] internal static extern IntPtr dlopen(byte[] path, int flags);
        [DllImport(Dl)] internal static extern IntPtr dlerror();
        [DllImport(Dl)] internal static extern IntPtr dlsym(IntPtr library, string name);
        [DllImport(Dl)] internal static extern int dladdr(IntPtr address, [Out] IntPtr[] info);
        [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
    }

    static class Mac
    {
        internal const int RTLD_NOW_LOCAL = 2 | 4;
        const string Dl = "/usr/lib/libSystem.B.dylib";
        [DllImport(Dl)] internal static extern IntPtr dlopen(byte[] path, int flags);
        [DllImport(Dl)] internal static extern IntPtr dlerror();
        [DllImport(Dl)] internal static extern IntPtr dlsym(IntPtr library, string name);
        [DllImport(Dl)] internal static extern int dladdr(IntPtr address, [Out] IntPtr[] info);
        [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
    }
}
