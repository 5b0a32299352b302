// Creating a type writes an image that holds it alone, so that it can run while the rest of its module is still built.
namespace System.Reflection.Emit;

internal sealed partial class RuntimeTypeBuilder
{
    private int ownRow;

    // What the row of this type's image was built from, if that has a token in the module.
    public object BuilderAt(MetadataRow row) => row.Table switch
    {
        MetadataTable.TypeDef => this,
        MetadataTable.Field => fields[row.Number - 1],
        MetadataTable.MethodDef => Methods[row.Number - 1],
        MetadataTable.Property => properties[row.Number - 1],
        MetadataTable.Event => events[row.Number - 1],
        _ => null,
    };

    // The type that one of the stand-ins in this type's image is for.
    public RuntimeTypeBuilder EnclosingAt(MetadataRow row)
    {
        RuntimeTypeBuilder enclosing = this;
        for (int number = ownRow; number > row.Number; number--)
            enclosing = enclosing.Outer;
        return enclosing;
    }

    public FieldInfo LoadedField(RuntimeFieldBuilder field) => Created.Members.OwnFields[fields.IndexOf(field)];

    protected override TypeInfo CreateTypeInfoCore()
    {
        lock (Home)
        {
            if (!IsCreated())
                Create();
            return IsGlobal ? null : Created;
        }
    }

    private void Create()
    {
        if (!IsAbstract && Methods.Exists(method => (method.Flags & MethodAttributes.Abstract) != 0))
            Throw.InvalidOperation("Type must be declared abstract if any of its methods are abstract.");
        bool needsConstructor = !IsGlobal && !IsInterface && !IsValueType && !(IsAbstract && IsSealed);
        if (needsConstructor && !Methods.Exists(method => method.Name == ".ctor"))
            DefineDefaultConstructor(MethodAttributes.Public);
        AskForMissingParts();
        ImageWriter image = Home.StartImage();
        int token = WriteTo(image);
        nint id = image.Open(Slot, Home);
        Home.RegisterImage(id, this);
        var created = (RuntimeType)new MetadataRow(id, token).Resolve();
        typeImpl = created;
        DynamicMethod.OpenAll(image.Callees);
        TypeSystem.Validate(created.Id);
    }

    // Its layout needs the value types of its fields, which a handler of `TypeResolve` may yet create.
    private void AskForMissingParts()
    {
        foreach (RuntimeFieldBuilder field in fields)
        {
            if (field.FieldType is RuntimeTypeBuilder { IsValueType: true } part && part != this && !part.IsCreated())
                AppDomain.CurrentDomain.ResolveType(part.Name, Assembly);
        }
    }

    private int WriteTo(ImageWriter image)
    {
        int enclosing = Outer?.WriteStandIn(image) ?? 0;
        ownRow = IsGlobal ? 1 : image.NextRow(MetadataTable.TypeDef);
        int token = MetadataRow.NullToken(MetadataTable.TypeDef) | ownRow;
        image.Define(this, token);
        for (int i = 0; i < fields.Count; i++)
            image.Define(fields[i], MetadataRow.NullToken(MetadataTable.Field) | i + 1);
        for (int i = 0; i < Methods.Count; i++)
            image.Define(Methods[i], MetadataRow.NullToken(MetadataTable.MethodDef) | i + 1);
        if (!IsGlobal)
            WriteRow(image, flags, parent, enclosing);
        if (packing != PackingSize.Unspecified || size != UnspecifiedTypeSize)
            image.Add(MetadataTable.ClassLayout, (int)packing, size, ownRow);
        annotations.WriteTo(image, token);
        foreach (RuntimeGenericParameterBuilder parameter in genericParameters)
            parameter.WriteTo(image, token);
        WriteMembers(image);
        return token;
    }

    // An empty type of the same name. A nested type's row needs one for each type around it.
    private int WriteStandIn(ImageWriter image) =>
        WriteRow(image, flags & TypeAttributes.VisibilityMask, typeof(object), Outer?.WriteStandIn(image) ?? 0);

    private int WriteRow(ImageWriter image, TypeAttributes attributes, Type baseType, int enclosing)
    {
        int extends = baseType is null ? 0 : image.TokenOf(baseType);
        int row = MetadataRow.NumberOf(
            image.Add(MetadataTable.TypeDef, (int)attributes, RawName, RawNamespace, extends, 1, 1));
        if (enclosing != 0)
            image.Add(MetadataTable.NestedClass, row, enclosing);
        return row;
    }

    private void WriteMembers(ImageWriter image)
    {
        foreach (Type contract in interfaces)
            image.Add(MetadataTable.InterfaceImpl, ownRow, image.TokenOf(contract));
        fields.ForEach(field => field.WriteTo(image));
        Methods.ForEach(method => method.WriteTo(image));
        foreach ((MethodInfo body, MethodInfo declaration) in overrides)
            image.Add(
                MetadataTable.MethodImpl,
                ownRow,
                image.UninstantiatedToken(body),
                image.UninstantiatedToken(declaration));
        image.Add(MetadataTable.PropertyMap, ownRow, 1);
        properties.ForEach(property => property.WriteTo(image));
        image.Add(MetadataTable.EventMap, ownRow, 1);
        events.ForEach(member => member.WriteTo(image));
    }
}
