<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
  "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout belongs to the formatter. These rules cover names, structure, Javadoc and common slips. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="600"/>
  </module>
  <!-- Only the API must have Javadoc: these modules outside "internal", and Pipeline's package. -->
  <module name="SuppressionSingleFilter">
    <property name="id" value="apiJavadoc"/>
    <property name="files"
      value="^(?!.*\b((runtime-(loader|engine)|(desktop|android)-runtime|pipeline-(api|gradle-plugin)|(texture|sound)-codecs).src.main.java.(?!.*\binternal\b)|pipeline-core.src.main.java.dev.saggar.build.\w+\.java$))"/>
  </module>
  <module name="TreeWalker">
    <module name="MissingJavadocType">
      <property name="id" value="apiJavadoc"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="MissingJavadocMethod">
      <property name="id" value="apiJavadoc"/>
      <property name="scope" value="protected"/>
    </module>
    <module name="JavadocVariable">
      <property name="id" value="apiJavadoc"/>
      <property name="accessModifiers" value="public, protected"/>
    </module>
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="RedundantImport"/>
    <module name="IllegalImport"/>
    <module name="PackageName">
      <property name="format" value="^dev\.saggar(\.(?!(util|common|impl)\b)[a-z][a-z0-9]*)+$"/>
    </module>
    <module name="TypeName"/>
    <module name="MethodName"/>
    <module name="MemberName"/>
    <module name="ParameterName"/>
    <module name="LocalVariableName"/>
    <module name="ConstantName"/>
    <module name="OneTopLevelClass"/>
    <module name="OuterTypeFilename"/>
    <module name="NeedBraces"/>
    <module name="OneStatementPerLine"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="ModifierOrder"/>
    <module name="RedundantModifier"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="StringLiteralEquality"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
    <module name="ArrayTypeStyle"/>
    <module name="MethodLength">
      <property name="max" value="90"/>
    </module>
    <module name="TodoComment">
      <property name="format" value="TO[D]O|FIX[M]E"/>
    </module>
  </module>
</module>
