// The working directory, and the special folders as .NET finds them on Linux from the variables that are granted.
using System.IO;

namespace System;

public static partial class Environment
{
    public enum SpecialFolder
    {
        Desktop = 0, Programs = 2, MyDocuments = 5, Personal = 5, Favorites = 6, Startup = 7, Recent = 8, SendTo = 9,
        StartMenu = 11, MyMusic = 13, MyVideos = 14, DesktopDirectory = 16, MyComputer = 17, NetworkShortcuts = 19,
        Fonts = 20, Templates = 21, CommonStartMenu = 22, CommonPrograms = 23, CommonStartup = 24,
        CommonDesktopDirectory = 25, ApplicationData = 26, PrinterShortcuts = 27, LocalApplicationData = 28,
        InternetCache = 32, Cookies = 33, History = 34, CommonApplicationData = 35, Windows = 36, System = 37,
        ProgramFiles = 38, MyPictures = 39, UserProfile = 40, SystemX86 = 41, ProgramFilesX86 = 42,
        CommonProgramFiles = 43, CommonProgramFilesX86 = 44, CommonTemplates = 45, CommonDocuments = 46,
        CommonAdminTools = 47, AdminTools = 48, CommonMusic = 53, CommonPictures = 54, CommonVideos = 55,
        Resources = 56, LocalizedResources = 57, CommonOemLinks = 58, CDBurning = 59,
    }

    public enum SpecialFolderOption { None = 0, DoNotVerify = 0x4000, Create = 0x8000 }

    public static string SystemDirectory => "";

    public static string CurrentDirectory
    {
        get => FileSystem.CurrentDirectory;
        set => FileSystem.CurrentDirectory = Path.FullPathOf(value);
    }

    public static string[] GetLogicalDrives() => Directory.GetLogicalDrives();
    public static string GetFolderPath(SpecialFolder folder) => GetFolderPath(folder, SpecialFolderOption.None);

    public static string GetFolderPath(SpecialFolder folder, SpecialFolderOption option)
    {
        if (!Enum.IsDefined(folder))
            throw new ArgumentOutOfRangeException(nameof(folder), folder, $"Illegal enum value: {folder}.");
        if (!Enum.IsDefined(option))
            throw new ArgumentOutOfRangeException(nameof(option), option, $"Illegal enum value: {option}.");
        string path = PlaceOf(folder);
        if (option == SpecialFolderOption.Create && path.Length > 0)
            Directory.CreateDirectory(path);
        return option == SpecialFolderOption.DoNotVerify || Directory.Exists(path) ? path : "";
    }

    private static string PlaceOf(SpecialFolder folder)
    {
        string home = GetEnvironmentVariable("HOME") is [_, ..] granted ? granted : "/";
        return folder switch
        {
            SpecialFolder.UserProfile => home,
            SpecialFolder.CommonApplicationData => "/usr/share",
            SpecialFolder.CommonTemplates => "/usr/share/templates",
            SpecialFolder.Fonts => Path.Join(home, ".fonts"),
            SpecialFolder.ApplicationData => Chosen("XDG_CONFIG_HOME", ".config"),
            SpecialFolder.LocalApplicationData => Chosen("XDG_DATA_HOME", ".local/share"),
            SpecialFolder.Desktop or SpecialFolder.DesktopDirectory => Chosen("XDG_DESKTOP_DIR", "Desktop"),
            SpecialFolder.MyDocuments => Chosen("XDG_DOCUMENTS_DIR", "Documents"),
            SpecialFolder.MyMusic => Chosen("XDG_MUSIC_DIR", "Music"),
            SpecialFolder.MyPictures => Chosen("XDG_PICTURES_DIR", "Pictures"),
            SpecialFolder.MyVideos => Chosen("XDG_VIDEOS_DIR", "Videos"),
            SpecialFolder.Templates => Chosen("XDG_TEMPLATES_DIR", "Templates"),
            _ => "",
        };

        string Chosen(string variable, string usual) =>
            GetEnvironmentVariable(variable) is ['/', ..] path ? path : Path.Join(home, usual);
    }
}
