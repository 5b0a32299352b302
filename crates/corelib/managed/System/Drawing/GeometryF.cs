// Points, sizes and rectangles of floats.
using System.Numerics;

namespace System.Drawing;

public struct PointF(float x, float y) : IEquatable<PointF>
{
    public static readonly PointF Empty;

    public PointF(Vector2 vector) : this(vector.X, vector.Y) { }

    public float X { readonly get; set; } = x;
    public float Y { readonly get; set; } = y;
    public readonly bool IsEmpty => this == default;

    public static PointF operator +(PointF point, SizeF size) => new(point.X + size.Width, point.Y + size.Height);
    public static PointF Add(PointF point, SizeF size) => point + size;
    public static PointF operator -(PointF point, SizeF size) => new(point.X - size.Width, point.Y - size.Height);
    public static PointF Subtract(PointF point, SizeF size) => point - size;
    public static PointF operator +(PointF point, Size size) => new(point.X + size.Width, point.Y + size.Height);
    public static PointF Add(PointF point, Size size) => point + size;
    public static PointF operator -(PointF point, Size size) => new(point.X - size.Width, point.Y - size.Height);
    public static PointF Subtract(PointF point, Size size) => point - size;
    public readonly Vector2 ToVector2() => new(X, Y);
    public static explicit operator Vector2(PointF point) => point.ToVector2();
    public static explicit operator PointF(Vector2 vector) => new(vector);

    public static bool operator ==(PointF left, PointF right) => left.X == right.X && left.Y == right.Y;
    public static bool operator !=(PointF left, PointF right) => !(left == right);
    public readonly bool Equals(PointF other) => this == other;
    public override readonly bool Equals(object obj) => obj is PointF other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(X, Y);
    public override readonly string ToString() => $"{{X={X}, Y={Y}}}";
}

public struct SizeF(float width, float height) : IEquatable<SizeF>
{
    public static readonly SizeF Empty;

    public SizeF(PointF point) : this(point.X, point.Y) { }

    public float Width { readonly get; set; } = width;
    public float Height { readonly get; set; } = height;
    public readonly bool IsEmpty => this == default;

    public static SizeF operator +(SizeF left, SizeF right) => new(left.Width + right.Width, left.Height + right.Height);
    public static SizeF Add(SizeF left, SizeF right) => left + right;
    public static SizeF operator -(SizeF left, SizeF right) => new(left.Width - right.Width, left.Height - right.Height);
    public static SizeF Subtract(SizeF left, SizeF right) => left - right;
    public static SizeF operator *(SizeF left, float right) => new(left.Width * right, left.Height * right);
    public static SizeF operator /(SizeF left, float right) => new(left.Width / right, left.Height / right);
    public static SizeF operator *(float left, SizeF right) => right * left;
    public static explicit operator PointF(SizeF size) => new(size.Width, size.Height);
    public readonly PointF ToPointF() => (PointF)this;
    public readonly Size ToSize() => Size.Truncate(this);

    public static bool operator ==(SizeF left, SizeF right) => left.Width == right.Width && left.Height == right.Height;
    public static bool operator !=(SizeF left, SizeF right) => !(left == right);
    public readonly bool Equals(SizeF other) => this == other;
    public override readonly bool Equals(object obj) => obj is SizeF other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);
    public override readonly string ToString() => $"{{Width={Width}, Height={Height}}}";
}

public struct RectangleF(float x, float y, float width, float height) : IEquatable<RectangleF>
{
    public static readonly RectangleF Empty;

    public RectangleF(PointF location, SizeF size) : this(location.X, location.Y, size.Width, size.Height) { }

    public float X { readonly get; set; } = x;
    public float Y { readonly get; set; } = y;
    public float Width { readonly get; set; } = width;
    public float Height { readonly get; set; } = height;
    public PointF Location { readonly get => new(X, Y); set => (X, Y) = (value.X, value.Y); }
    public SizeF Size { readonly get => new(Width, Height); set => (Width, Height) = (value.Width, value.Height); }
    public readonly float Left => X;
    public readonly float Top => Y;
    public readonly float Right => X + Width;
    public readonly float Bottom => Y + Height;
    public readonly bool IsEmpty => Width <= 0 || Height <= 0;

    public static RectangleF FromLTRB(float left, float top, float right, float bottom) => new(left, top, right - left, bottom - top);
    public static implicit operator RectangleF(Rectangle value) => new(value.X, value.Y, value.Width, value.Height);

    public readonly bool Contains(float x, float y) => X <= x && x < Right && Y <= y && y < Bottom;
    public readonly bool Contains(PointF point) => Contains(point.X, point.Y);
    public readonly bool Contains(RectangleF other) => X <= other.X && other.Right <= Right && Y <= other.Y && other.Bottom <= Bottom;
    public readonly bool IntersectsWith(RectangleF other) => other.X < Right && X < other.Right && other.Y < Bottom && Y < other.Bottom;

    public void Offset(float dx, float dy) => Location += new SizeF(dx, dy);
    public void Offset(PointF by) => Offset(by.X, by.Y);
    public void Inflate(float dx, float dy) => this = Inflate(this, dx, dy);
    public void Inflate(SizeF by) => Inflate(by.Width, by.Height);
    public void Intersect(RectangleF other) => this = Intersect(other, this);
    public static RectangleF Inflate(RectangleF area, float dx, float dy) => new(area.X - dx, area.Y - dy, area.Width + 2 * dx, area.Height + 2 * dy);

    public static RectangleF Union(RectangleF a, RectangleF b) =>
        FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

    public static RectangleF Intersect(RectangleF a, RectangleF b) =>
        FromLTRB(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom))
            is { Width: >= 0, Height: >= 0 } common ? common : default;

    public static bool operator ==(RectangleF left, RectangleF right) => left.X == right.X && left.Y == right.Y && left.Width == right.Width && left.Height == right.Height;
    public static bool operator !=(RectangleF left, RectangleF right) => !(left == right);
    public readonly bool Equals(RectangleF other) => this == other;
    public override readonly bool Equals(object obj) => obj is RectangleF other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);
    public override readonly string ToString() => $"{{X={X},Y={Y},Width={Width},Height={Height}}}";
}
