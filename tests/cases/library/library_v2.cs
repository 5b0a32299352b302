// C# 2: non-generic collections, anonymous methods and asynchronous events by hand.
using System;
using System.Collections;
using System.Collections.Specialized;
using System.ComponentModel;
using System.Text;

[Serializable]
public class Book : ICloneable, IComparable
{
    private string title;
    private int year;
    public Book(string title, int year) { this.title = title; this.year = year; }
    public string Title { get { return title; } }
    public int Year { get { return year; } }
    public object Clone() { return MemberwiseClone(); }
    public int CompareTo(object other) { return String.Compare(title, ((Book)other).title, true); }
    public override string ToString() { return String.Format("{0} ({1:0000})", title, year); }
}

public class Shelf : CollectionBase
{
    public event CancelEventHandler Adding;
    public Book this[int index] { get { return (Book)List[index]; } }
    public void Sort(IComparer comparer) { InnerList.Sort(comparer); }

    public void Add(Book book)
    {
        CancelEventArgs e = new CancelEventArgs();
        if (Adding != null) Adding(book, e);
        if (!e.Cancel) List.Add(book);
    }
}

public class Loans : DictionaryBase
{
    public void Lend(string who, Book book) { Dictionary.Add(who, book); }
}

public class MainClass
{
    [STAThread]
    public static int Main()
    {
        Shelf shelf = new Shelf();
        shelf.Adding += delegate(object sender, CancelEventArgs e) { e.Cancel = ((Book)sender).Year < 1000; };
        shelf.Add(new Book("emma", 1815));
        shelf.Add(new Book("Beowulf", 975));
        shelf.Add(new Book("Dracula", 1897));
        shelf.Add(new Book("Ulysses", 1922));
        shelf.Sort(Comparer.Default);
        IEnumerator books = shelf.GetEnumerator();
        while (books.MoveNext()) Console.WriteLine(books.Current);

        NameValueCollection subjects = new NameValueCollection();
        subjects.Add("novel", "emma");
        subjects.Add("Novel", "Ulysses");
        subjects["horror"] = "Dracula";
        foreach (string key in subjects.AllKeys) Console.WriteLine(key + " = " + subjects[key]);

        SortedList byYear = new SortedList();
        foreach (Book book in shelf) byYear[book.Year] = book.Clone();
        for (int i = 0; i < byYear.Count; i++) Console.WriteLine("{0}\t{1}", byYear.GetKey(i), byYear.GetByIndex(i));

        Loans loans = new Loans();
        loans.Lend("ann", shelf[0]);
        try { loans.Lend("ann", shelf[1]); }
        catch (ArgumentException e) { Console.WriteLine(e.Message); }

        Queue waiting = Queue.Synchronized(new Queue());
        waiting.Enqueue("bob");
        lock (waiting.SyncRoot) Console.WriteLine(waiting.Peek());
        ArrayList names = new ArrayList(new string[] { "b", "A", "c" });
        names.Sort(new CaseInsensitiveComparer());
        StringBuilder text = new StringBuilder();
        foreach (string name in (string[])names.ToArray(typeof(string))) text.AppendFormat("{0}, ", name);
        text.Length -= 2;
        Console.WriteLine(text.ToString());
        return 0;
    }
}
