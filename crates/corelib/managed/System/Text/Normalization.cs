// Unicode's normal forms.
using System.Globalization;
using System.Runtime.CompilerServices;

namespace System.Text
{
    public enum NormalizationForm
    {
        FormC = 1,
        FormD = 2,
        FormKC = 5,
        FormKD = 6,
    }

    internal static class Normalization
    {
        // Null where there is nothing to do: ASCII is in every form, and in invariant mode all text counts as normal.
        internal static string Apply(ReadOnlySpan<char> text, NormalizationForm normalizationForm)
        {
            if ((int)normalizationForm is not (1 or 2 or 5 or 6))
            {
                Throw.Argument("Invalid or unsupported normalization form.", nameof(normalizationForm));
            }
            if (Ascii.IsValid(text) || HostLocale.IsInvariantMode)
            {
                return null;
            }
            if (text.Contains('\uFFFE') || TextCodec.FaultsOfText(Scheme.Utf8, text).Length > 0)
            {
                Throw.Argument("String contains invalid Unicode code points.", "strInput");
            }
            return Convert(text, normalizationForm);
        }

        [MethodImpl(MethodImplOptions.InternalCall)]
        private static extern string Convert(ReadOnlySpan<char> text, NormalizationForm form);
    }
}

namespace System
{
    using System.Text;

    public static class StringNormalizationExtensions
    {
        public static bool IsNormalized(this string strInput) => Throw.IfNull(strInput).IsNormalized();
        public static string Normalize(this string strInput) => Throw.IfNull(strInput).Normalize();

        public static bool IsNormalized(this string strInput, NormalizationForm normalizationForm) =>
            Throw.IfNull(strInput).IsNormalized(normalizationForm);

        public static string Normalize(this string strInput, NormalizationForm normalizationForm) =>
            Throw.IfNull(strInput).Normalize(normalizationForm);

        public static bool IsNormalized(
            this ReadOnlySpan<char> source, NormalizationForm normalizationForm = NormalizationForm.FormC) =>
            Normalization.Apply(source, normalizationForm) is not string normal || source.SequenceEqual(normal);

        public static int GetNormalizedLength(
            this ReadOnlySpan<char> source, NormalizationForm normalizationForm = NormalizationForm.FormC) =>
            Normalization.Apply(source, normalizationForm)?.Length ?? source.Length;

        public static bool TryNormalize(
            this ReadOnlySpan<char> source, Span<char> destination, out int charsWritten,
            NormalizationForm normalizationForm = NormalizationForm.FormC) =>
            (Normalization.Apply(source, normalizationForm) ?? new string(source)).TryCopyTo(
                destination, out charsWritten);
    }
}
