' Statements for which the Visual Basic compiler calls helpers of its own.
' Built with: vbc -optimize+ -deterministic -define:_MYTYPE=\"Empty\", against .NET's reference assemblies.
Imports System

Module Program
    Function Counter() As Integer
        Static count As Integer = 5
        count += 1
        Return count
    End Function

    Sub Main()
        Dim digits As String = "12", boxed As Object = 2.5, truth As Object = True, none As String = Nothing
        Console.WriteLine(Counter() & " " & Counter() & " " & 1.5F & True)
        Console.WriteLine(CInt(digits) + CInt(boxed) + CInt(truth) + CInt(none) + CDbl(digits & ".5"))
        Console.WriteLine(CByte(truth) & CStr(boxed) & CBool(digits) & CChar(digits) & CDec(digits & ".50"))
        Console.WriteLine((none = "") & " " & (digits < "2"))
        Dim grid(1, 1) As Integer
        grid(1, 1) = 7
        ReDim Preserve grid(1, 3)
        Console.WriteLine(grid(1, 1) & grid.Length)
        Try
            Console.WriteLine(CInt(digits & "x"))
        Catch failure As InvalidCastException When digits <> ""
            Console.WriteLine(failure.Message)
        End Try
    End Sub
End Module
