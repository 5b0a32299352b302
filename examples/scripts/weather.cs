// The guest of async_host.rs. It is plain blocking code: only the host is async.
using System.Runtime.InteropServices;

public static class Weather
{
    [DllImport("host")] static extern int Temperature(string city);

    public static string Report(string city)
    {
        try
        {
            return $"{city}: {Temperature(city)} degrees";
        }
        catch (ExternalException error)
        {
            return $"{city}: {error.Message}";
        }
    }
}
