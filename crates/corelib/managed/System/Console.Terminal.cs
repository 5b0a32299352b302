// The terminal, as .NET presents it when all three streams are redirected: no keys, cursor or colours.
using System.Text;

namespace System;

public static partial class Console
{
    private const ConsoleColor UnknownColor = (ConsoleColor)(-1);

    private static ConsoleColor? foreground, background;
    private static Encoding inputEncoding, outputEncoding;

    public static bool IsInputRedirected => true;
    public static bool IsOutputRedirected => true;
    public static bool IsErrorRedirected => true;

    public static Encoding InputEncoding
    {
        get => inputEncoding ?? Encoding.Default;
        set
        {
            inputEncoding = Throw.IfNull(value);
            input = null;
        }
    }

    public static Encoding OutputEncoding
    {
        get => outputEncoding ?? Encoding.Default;
        set
        {
            outputEncoding = Throw.IfNull(value);
            // The direct path knows only UTF-8, and to ask for the writer is to leave it.
            if (value is not UTF8Encoding) _ = Out;
        }
    }

    public static ConsoleColor ForegroundColor { get => foreground ?? UnknownColor; set => foreground = Valid(value); }
    public static ConsoleColor BackgroundColor { get => background ?? UnknownColor; set => background = Valid(value); }
    public static void ResetColor() => foreground = background = null;

    private static ConsoleColor Valid(ConsoleColor color) =>
        color is >= UnknownColor and <= ConsoleColor.White
            ? color
            : throw new ArgumentException(
                "The ConsoleColor enum value was not defined on that enum. Please use a defined color from the enum.");

    public static string Title { get => throw new PlatformNotSupportedException(); set { } }
    public static bool CursorVisible { get => throw new PlatformNotSupportedException(); set { } }
    public static bool TreatControlCAsInput { get => false; set { } }
    public static int CursorLeft { get => 0; set => SetCursorPosition(value, 0); }
    public static int CursorTop { get => 0; set => SetCursorPosition(0, value); }
    public static int WindowLeft { get => 0; set => WindowsOnly(); }
    public static int WindowTop { get => 0; set => WindowsOnly(); }
    public static int WindowWidth { get => 80; set => WindowsOnly(); }
    public static int WindowHeight { get => 24; set => WindowsOnly(); }
    public static int BufferWidth { get => WindowWidth; set => WindowsOnly(); }
    public static int BufferHeight { get => WindowHeight; set => WindowsOnly(); }
    public static int CursorSize { get => 100; set => WindowsOnly(); }
    public static bool CapsLock => throw new PlatformNotSupportedException();
    public static bool NumberLock => throw new PlatformNotSupportedException();
    public static int LargestWindowWidth => WindowWidth;
    public static int LargestWindowHeight => WindowHeight;

    public static (int Left, int Top) GetCursorPosition() => (0, 0);

    public static void SetCursorPosition(int left, int top)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(left);
        ArgumentOutOfRangeException.ThrowIfNegative(top);
    }

    public static void Clear() { }
    public static void Beep() { }
    public static void Beep(int frequency, int duration) => WindowsOnly();
    public static void SetBufferSize(int width, int height) => WindowsOnly();
    public static void SetWindowSize(int width, int height) => WindowsOnly();
    public static void SetWindowPosition(int left, int top) => WindowsOnly();

    public static void MoveBufferArea(
        int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop) =>
        WindowsOnly();

    public static void MoveBufferArea(
        int sourceLeft, int sourceTop, int sourceWidth, int sourceHeight, int targetLeft, int targetTop,
        char sourceChar, ConsoleColor sourceForeColor, ConsoleColor sourceBackColor) => WindowsOnly();

    private static void WindowsOnly() => throw new PlatformNotSupportedException();

    // Ctrl-C belongs to the host, so this is never raised.
    public static event ConsoleCancelEventHandler CancelKeyPress { add { } remove { } }

    public static bool KeyAvailable => throw new InvalidOperationException(
        "Cannot see if a key has been pressed when either application does not have a console or when console input " +
        "has been redirected from a file. Try Console.In.Peek.");

    public static ConsoleKeyInfo ReadKey() => ReadKey(intercept: false);

    // Keys come from the input stream, so that "press any key" programs run to their end.
    public static ConsoleKeyInfo ReadKey(bool intercept)
    {
        int next = Read();
        char c = next < 0 ? '\n' : (char)next;
        ConsoleKey key = c switch
        {
            '\n' or '\r' => ConsoleKey.Enter,
            '\b' or '\t' or '\e' or ' ' => (ConsoleKey)c,
            _ => char.IsAsciiLetterOrDigit(c) ? (ConsoleKey)char.ToUpperInvariant(c) : ConsoleKey.None,
        };
        return new ConsoleKeyInfo(c, key, char.IsAsciiLetterUpper(c), alt: false, control: false);
    }
}

public enum ConsoleColor
{
    Black, DarkBlue, DarkGreen, DarkCyan, DarkRed, DarkMagenta, DarkYellow, Gray,
    DarkGray, Blue, Green, Cyan, Red, Magenta, Yellow, White,
}

[Flags]
public enum ConsoleModifiers { None = 0, Alt = 1, Shift = 2, Control = 4 }

public enum ConsoleKey
{
    None = 0, Backspace = 8, Tab, Clear = 12, Enter, Pause = 19, Escape = 27,
    Spacebar = 32, PageUp, PageDown, End, Home, LeftArrow, UpArrow, RightArrow, DownArrow,
    Select, Print, Execute, PrintScreen, Insert, Delete, Help,
    D0, D1, D2, D3, D4, D5, D6, D7, D8, D9,
    A = 65, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    LeftWindows, RightWindows, Applications, Sleep = 95,
    NumPad0 = 96, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
    Multiply, Add, Separator, Subtract, Decimal, Divide,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
    F13, F14, F15, F16, F17, F18, F19, F20, F21, F22, F23, F24,
    BrowserBack = 166, BrowserForward, BrowserRefresh, BrowserStop, BrowserSearch, BrowserFavorites, BrowserHome,
    VolumeMute, VolumeDown, VolumeUp, MediaNext, MediaPrevious, MediaStop, MediaPlay,
    LaunchMail, LaunchMediaSelect, LaunchApp1, LaunchApp2,
    Oem1 = 186, OemPlus, OemComma, OemMinus, OemPeriod, Oem2, Oem3,
    Oem4 = 219, Oem5, Oem6, Oem7, Oem8, Oem102 = 226, Process = 229, Packet = 231,
    Attention = 246, CrSel, ExSel, EraseEndOfFile, Play, Zoom, NoName, Pa1, OemClear,
}

public readonly struct ConsoleKeyInfo(char keyChar, ConsoleKey key, bool shift, bool alt, bool control)
    : IEquatable<ConsoleKeyInfo>
{
    public char KeyChar => keyChar;
    public ConsoleKey Key => key;

    public ConsoleModifiers Modifiers { get; } =
        (shift ? ConsoleModifiers.Shift : 0) | (alt ? ConsoleModifiers.Alt : 0) |
        (control ? ConsoleModifiers.Control : 0);

    public bool Equals(ConsoleKeyInfo obj) => GetHashCode() == obj.GetHashCode();
    public override bool Equals(object value) => value is ConsoleKeyInfo other && Equals(other);
    public override int GetHashCode() => keyChar | (int)key << 16 | (int)Modifiers << 24;
    public static bool operator ==(ConsoleKeyInfo a, ConsoleKeyInfo b) => a.Equals(b);
    public static bool operator !=(ConsoleKeyInfo a, ConsoleKeyInfo b) => !a.Equals(b);
}

public delegate void ConsoleCancelEventHandler(object sender, ConsoleCancelEventArgs e);

public sealed class ConsoleCancelEventArgs : EventArgs
{
    public bool Cancel { get; set; }
    public ConsoleSpecialKey SpecialKey { get; }
}

public enum ConsoleSpecialKey { ControlC, ControlBreak }
