// With no .NET installed, a rule that extends one which the core library lacks stops the program too.
using System;
using System.ComponentModel.DataAnnotations;

var form = new Form();
Console.WriteLine(Validator.TryValidateObject(form, new(form), null, validateAllProperties: true));

class PostcodeAttribute() : DataTypeAttribute(DataType.PostalCode)
{
    public override bool IsValid(object value) => false;
}

class Form
{
    [Postcode]
    public string Postcode { get; set; }
}
