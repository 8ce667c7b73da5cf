// Opens the library and looks up its functions by hand. DllImport would fail for a mod that was loaded
// from bytes. It would also make two mods share whichever copy of the library was loaded first.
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
        lock (Gate) return loaded ?? (loaded = folder == null ? Find() : OpenIn(folder, ""));
    }

    // Finds the library if no folder was named. .NET knows where NuGet put it. Other runtimes look
    // beside the program.
    static Native Find()
    {
        const string advice = " To name its folder, call VitalsLibrary.Load before anything else.";
        MethodInfo search = Type
            .GetType("System.Runtime.InteropServices.NativeLibrary, System.Runtime.InteropServices")
            ?.GetMethod("Load", new[] { typeof(string), typeof(Assembly), typeof(DllImportSearchPath?) });
        if (search == null) return OpenIn(AppDomain.CurrentDomain.BaseDirectory ?? "", advice);
        // Invoke is avoided here. Under wine 8, after one exception has left .NET's Invoke, the next
        // one crashes the process.
        var load = (Search)search.CreateDelegate(typeof(Search));
        IntPtr library;
        try
        {
            library = load(FileName, typeof(Loader).Assembly, null);
        }
        catch (Exception error) when (error is DllNotFoundException || error is BadImageFormatException)
        {
            throw Failure(FileName, error.Message, advice);
        }
        return Bind(library, FileName, advice);
    }

    delegate IntPtr Search(string name, Assembly assembly, DllImportSearchPath? paths);

    static Native OpenIn(string folder, string advice)
    {
        string path = Path.GetFullPath(Path.Combine(folder, RuntimeFolder, FileName));
        if (!File.Exists(path)) path = Path.GetFullPath(Path.Combine(folder, FileName));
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
            reason = $"error {code}, {new System.ComponentModel.Win32Exception(code).Message}";
            return library;
        }
        byte[] utf8 = Encoding.UTF8.GetBytes(path + "\0");
        // Binding dlerror clears the error that it would report, so call it once before dlopen.
        Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
        library = OnMac ? Mac.dlopen(utf8, Mac.RTLD_NOW_LOCAL) : Linux.dlopen(utf8, Linux.RTLD_NOW_LOCAL);
        reason = Marshal.PtrToStringAnsi(OnMac ? Mac.dlerror() : Linux.dlerror());
        return library;
    }

    static IntPtr Symbol(IntPtr library, string name) =>
        OnWindows ? Windows.GetProcAddress(library, name)
        : OnMac ? Mac.dlsym(library, name)
        : Linux.dlsym(library, name);

    static int Close(IntPtr library) =>
        OnWindows ? Windows.FreeLibrary(library) : OnMac ? Mac.dlclose(library) : Linux.dlclose(library);

    static class Windows
    {
        internal const uint LOAD_WITH_ALTERED_SEARCH_PATH = 8;
        [DllImport("kernel32", CharSet = CharSet.Unicode, ExactSpelling = true, SetLastError = true)]
        internal static extern IntPtr LoadLibraryExW(string path, IntPtr file, uint flags);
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
        [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
    }

    static class Mac
    {
        internal const int RTLD_NOW_LOCAL = 2 | 4;
        const string Dl = "/usr/lib/libSystem.B.dylib";
        [DllImport(Dl)] internal static extern IntPtr dlopen(byte[] path, int flags);
        [DllImport(Dl)] internal static extern IntPtr dlerror();
        [DllImport(Dl)] internal static extern IntPtr dlsym(IntPtr library, string name);
        [DllImport(Dl)] internal static extern int dlclose(IntPtr library);
    }
}
