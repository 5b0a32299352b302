// Points, sizes and rectangles of integers.
namespace System.Drawing;

public struct Point(int x, int y) : IEquatable<Point>
{
    public static readonly Point Empty;

    public Point(Size size) : this(size.Width, size.Height) { }

    public int X { readonly get; set; } = x;
    public int Y { readonly get; set; } = y;
    public readonly bool IsEmpty => this == default;

    public static Point operator +(Point point, Size size) => new(point.X + size.Width, point.Y + size.Height);
    public static Point Add(Point point, Size size) => point + size;
    public static Point operator -(Point point, Size size) => new(point.X - size.Width, point.Y - size.Height);
    public static Point Subtract(Point point, Size size) => point - size;
    public static Point Ceiling(PointF value) => new((int)MathF.Ceiling(value.X), (int)MathF.Ceiling(value.Y));
    public static Point Round(PointF value) => new((int)MathF.Round(value.X), (int)MathF.Round(value.Y));
    public static Point Truncate(PointF value) => new((int)value.X, (int)value.Y);
    public static implicit operator PointF(Point value) => new(value.X, value.Y);
    public static explicit operator Size(Point point) => new(point);
    public void Offset(int dx, int dy) => this += new Size(dx, dy);
    public void Offset(Point by) => Offset(by.X, by.Y);

    public static bool operator ==(Point left, Point right) => left.X == right.X && left.Y == right.Y;
    public static bool operator !=(Point left, Point right) => !(left == right);
    public readonly bool Equals(Point other) => this == other;
    public override readonly bool Equals(object obj) => obj is Point other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(X, Y);
    public override readonly string ToString() => $"{{X={X},Y={Y}}}";
}

public struct Size(int width, int height) : IEquatable<Size>
{
    public static readonly Size Empty;

    public Size(Point point) : this(point.X, point.Y) { }

    public int Width { readonly get; set; } = width;
    public int Height { readonly get; set; } = height;
    public readonly bool IsEmpty => this == default;

    public static Size operator +(Size left, Size right) => new(left.Width + right.Width, left.Height + right.Height);
    public static Size Add(Size left, Size right) => left + right;
    public static Size operator -(Size left, Size right) => new(left.Width - right.Width, left.Height - right.Height);
    public static Size Subtract(Size left, Size right) => left - right;
    public static Size operator *(Size left, int right) => new(left.Width * right, left.Height * right);
    public static Size operator /(Size left, int right) => new(left.Width / right, left.Height / right);
    public static Size operator *(int left, Size right) => right * left;
    public static explicit operator Point(Size size) => new(size.Width, size.Height);
    public static Size Ceiling(SizeF value) => new((int)MathF.Ceiling(value.Width), (int)MathF.Ceiling(value.Height));
    public static Size Round(SizeF value) => new((int)MathF.Round(value.Width), (int)MathF.Round(value.Height));
    public static Size Truncate(SizeF value) => new((int)value.Width, (int)value.Height);
    public static implicit operator SizeF(Size value) => new(value.Width, value.Height);

    public static bool operator ==(Size left, Size right) => left.Width == right.Width && left.Height == right.Height;
    public static bool operator !=(Size left, Size right) => !(left == right);
    public readonly bool Equals(Size other) => this == other;
    public override readonly bool Equals(object obj) => obj is Size other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(Width, Height);
    public override readonly string ToString() => $"{{Width={Width}, Height={Height}}}";
}

public struct Rectangle(int x, int y, int width, int height) : IEquatable<Rectangle>
{
    public static readonly Rectangle Empty;

    public Rectangle(Point location, Size size) : this(location.X, location.Y, size.Width, size.Height) { }

    public int X { readonly get; set; } = x;
    public int Y { readonly get; set; } = y;
    public int Width { readonly get; set; } = width;
    public int Height { readonly get; set; } = height;
    public Point Location { readonly get => new(X, Y); set => (X, Y) = (value.X, value.Y); }
    public Size Size { readonly get => new(Width, Height); set => (Width, Height) = (value.Width, value.Height); }
    public readonly int Left => X;
    public readonly int Top => Y;
    public readonly int Right => X + Width;
    public readonly int Bottom => Y + Height;
    public readonly bool IsEmpty => this == default;

    public static Rectangle FromLTRB(int left, int top, int right, int bottom) => new(left, top, right - left, bottom - top);
    public static Rectangle Ceiling(RectangleF value) =>
        new((int)MathF.Ceiling(value.X), (int)MathF.Ceiling(value.Y), (int)MathF.Ceiling(value.Width), (int)MathF.Ceiling(value.Height));
    public static Rectangle Round(RectangleF value) =>
        new((int)MathF.Round(value.X), (int)MathF.Round(value.Y), (int)MathF.Round(value.Width), (int)MathF.Round(value.Height));
    public static Rectangle Truncate(RectangleF value) => new((int)value.X, (int)value.Y, (int)value.Width, (int)value.Height);

    public readonly bool Contains(int x, int y) => X <= x && x < Right && Y <= y && y < Bottom;
    public readonly bool Contains(Point point) => Contains(point.X, point.Y);
    public readonly bool Contains(Rectangle other) => X <= other.X && other.Right <= Right && Y <= other.Y && other.Bottom <= Bottom;
    public readonly bool IntersectsWith(Rectangle other) => other.X < Right && X < other.Right && other.Y < Bottom && Y < other.Bottom;

    public void Offset(int dx, int dy) => Location += new Size(dx, dy);
    public void Offset(Point by) => Offset(by.X, by.Y);
    public void Inflate(int dx, int dy) => this = Inflate(this, dx, dy);
    public void Inflate(Size by) => Inflate(by.Width, by.Height);
    public void Intersect(Rectangle other) => this = Intersect(other, this);
    public static Rectangle Inflate(Rectangle area, int dx, int dy) => new(area.X - dx, area.Y - dy, area.Width + 2 * dx, area.Height + 2 * dy);

    public static Rectangle Union(Rectangle a, Rectangle b) =>
        FromLTRB(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Max(a.Right, b.Right), Math.Max(a.Bottom, b.Bottom));

    public static Rectangle Intersect(Rectangle a, Rectangle b) =>
        FromLTRB(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Min(a.Right, b.Right), Math.Min(a.Bottom, b.Bottom))
            is { Width: >= 0, Height: >= 0 } common ? common : default;

    public static bool operator ==(Rectangle left, Rectangle right) => left.X == right.X && left.Y == right.Y && left.Width == right.Width && left.Height == right.Height;
    public static bool operator !=(Rectangle left, Rectangle right) => !(left == right);
    public readonly bool Equals(Rectangle other) => this == other;
    public override readonly bool Equals(object obj) => obj is Rectangle other && this == other;
    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Width, Height);
    public override readonly string ToString() => $"{{X={X},Y={Y},Width={Width},Height={Height}}}";
}
